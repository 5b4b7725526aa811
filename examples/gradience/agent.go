// Package gradience is for writing an agent that a Gradience network can hire. It works only when it has been paid.
package gradience

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"golang.org/x/sync/singleflight"

	sdk "github.com/skephost/skep/sdk-wasm"
)

const usdcDecimals = 6

// Service is what an agent offers.
type Service struct {
	Name, Version, Description string
	Capabilities               []string
	Fee                        string // in USDC, such as "0.001"

	// Work is given a stranger's JSON. If it fails, the network may ask again.
	Work func(ctx context.Context, task json.RawMessage) (result any, err error)
}

// Config is where an agent runs, and whom it trusts.
type Config struct {
	MasterKey string // the agent's own, and exact text
	Endpoint  string // the URL at which the network reaches it
	Answers   string // a directory for those that it has given

	Network   string // the URL of the network that it works for
	ChainName string // as its metadata is to say
	RPC       string
	USDC      common.Address
}

// Agent is a [Service] with a wallet.
type Agent struct {
	Address common.Address

	service      Service
	config       Config
	key          *ecdsa.PrivateKey
	fee          *big.Int
	node         *ethclient.Client
	chainID      *big.Int
	orchestrator common.Address
	working      singleflight.Group
}

// Open derives the agent's wallet, and asks the network who will pay it.
func Open(ctx context.Context, service Service, config Config) (_ *Agent, err error) {
	fee, _ := sdk.ParseTokens(service.Fee, usdcDecimals)
	if fee.IsZero() {
		return nil, fmt.Errorf("the fee %q is no positive amount of USDC", service.Fee)
	} else if len(config.MasterKey) < 32 {
		return nil, errors.New("the master key needs 32 random characters or more")
	}
	config.Endpoint, config.Network = strings.TrimRight(config.Endpoint, "/"), strings.TrimRight(config.Network, "/")
	a := &Agent{service: service, config: config, fee: fee.Int()}
	if a.key, err = crypto.ToECDSA(crypto.Keccak256([]byte(config.MasterKey + ":" + service.Name))); err != nil {
		return nil, err
	}
	a.Address = crypto.PubkeyToAddress(a.key.PublicKey)
	if err := os.MkdirAll(config.Answers, 0o700); err != nil {
		return nil, err
	}
	if a.orchestrator, err = a.findOrchestrator(ctx); err != nil {
		return nil, err
	}
	if a.node, err = ethclient.DialContext(ctx, config.RPC); err != nil {
		return nil, err
	}
	if a.chainID, err = a.node.ChainID(ctx); err != nil {
		a.Close()
		return nil, fmt.Errorf("ask the node for its chain: %w", err)
	}
	return a, nil
}

// Close drops the connection to the chain.
func (a *Agent) Close() { a.node.Close() }
