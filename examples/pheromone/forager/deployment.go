package forager

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"

	"github.com/ethereum/go-ethereum/common"
)

// Deployment is where the contracts are, as protocol_info and /api/mint-config give it.
type Deployment struct {
	ChainID   uint64                    `json:"chainId"`
	Contracts map[string]common.Address `json:"contracts"`
}

// pin holds the network to a file, since a host that had been taken over could name any contracts as its own.
func (d Deployment) pin(file string, log *log.Logger) error {
	text, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		log.Printf("trusting the network's contracts from now on; compare %s with the published addresses", file)
		text, _ = json.MarshalIndent(d, "", "\t") // nothing in it can fail to encode
		err = os.WriteFile(file, text, 0o644)
	}
	if err != nil {
		return err
	}
	var pinned Deployment
	if err := json.Unmarshal(text, &pinned); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	} else if pinned.ChainID != d.ChainID || !maps.Equal(pinned.Contracts, d.Contracts) {
		return fmt.Errorf("the network names another chain or other contracts than %s does; if you know why, remove that file", file)
	}
	return nil
}
