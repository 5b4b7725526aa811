package utxo

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// boxForm is a box in the JSON of a wallet (EIP-12), a node or an explorer.
type boxForm struct {
	BoxID          string   `json:"boxId"`
	Value          wire.Raw `json:"value"`
	Tree           string   `json:"ergoTree"`
	Address        string   `json:"address"`
	CreationHeight uint32   `json:"creationHeight"`
	Assets         []struct {
		ID     string   `json:"tokenId"`
		Amount wire.Raw `json:"amount"`
	} `json:"assets"`
	Registers map[string]any `json:"additionalRegisters"`
	TxID      string         `json:"transactionId"`
	Index     uint16         `json:"index"`
	Extension map[string]any `json:"extension"`
	SpentBy   string         `json:"spentTransactionId"`
}

// maxTokens keeps a count to the one byte that it has. No more fit in a box.
const maxTokens = 122

func (f *boxForm) box() (Box, error) {
	box := Box{Output{Tree: strings.ToLower(f.Tree), CreationHeight: int64(f.CreationHeight)}, strings.ToLower(f.TxID), int(f.Index)}
	if box.NanoERG = quantity(f.Value); box.NanoERG == 0 {
		return box, errors.New("value: must be a whole number of nanoERG above 0")
	} else if !isHex(box.Tree) {
		return box, errors.New("ergoTree: must be hex")
	} else if len(f.Assets) > maxTokens {
		return box, fmt.Errorf("assets: there may be %d at most", maxTokens)
	}
	for i, asset := range f.Assets {
		token := Token{strings.ToLower(asset.ID), quantity(asset.Amount)}
		if !IsID(token.ID) || token.Amount == 0 {
			return box, fmt.Errorf("assets.%d: needs a tokenId of 64 hex digits, and a whole amount above 0", i)
		}
		box.Tokens = append(box.Tokens, token)
	}
	for _, name := range slices.Sorted(maps.Keys(f.Registers)) {
		place, value := slices.Index([]string{"R4", "R5", "R6", "R7", "R8", "R9"}, name), serialized(f.Registers[name])
		if place < 0 || value == "" || !isHex(value) {
			return box, errors.New("additionalRegisters: must give hex for some of R4 to R9")
		}
		box.Registers[place] = Register(value)
	}
	return box, nil
}

// quantity reads a number, or a string of one. It is 0 for anything else.
func quantity(text wire.Raw) uint64 {
	n, err := strconv.ParseUint(strings.Trim(string(text), `"`), 10, 63)
	if err != nil {
		return 0
	}
	return n
}

// serialized reads a register, which a node gives bare and an explorer wraps.
func serialized(register any) string {
	if wrapped, isWrapped := register.(map[string]any); isWrapped {
		register = wrapped["serializedValue"]
	}
	digits, _ := register.(string)
	return strings.ToLower(digits)
}
