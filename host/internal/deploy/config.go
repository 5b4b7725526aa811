// Package deploy puts a bundle's contracts on a chain, and checks what a config says of them before a network relies on it.
package deploy

import (
	"crypto/ecdsa"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/keys"
)

// Config says where one network's contracts are, and with which keys it sends. schemas/config.cue describes each field.
type Config struct {
	Chain     string              `json:"chain"`
	Contracts map[string]Contract `json:"contracts"`
	Wallets   map[string]Wallet   `json:"wallets"`
}

// Contract is one of a [Config].
type Contract struct {
	Address string `json:"address"`
	Block   uint64 `json:"block,omitempty"`
}

// Wallet is one of a [Config].
type Wallet struct {
	keys.Source
	Nonce uint64 `json:"nonce"`
}

// checked returns the address in lower case. If it was given in mixed case, that is a checksum.
func (c Contract) checked() (string, error) {
	lower := strings.ToLower(c.Address)
	if !common.IsHexAddress(lower) || !strings.HasPrefix(lower, "0x") {
		return "", fmt.Errorf("%q is not 0x and 40 hex digits", c.Address)
	}
	if ethsig.Mistyped(c.Address) {
		return "", fmt.Errorf("%s is mistyped: its capital letters do not match its checksum", c.Address)
	}
	return lower, nil
}

// LoadKey reads a key that is to be used on a chain.
func LoadKey(source keys.Source, password keys.Password, on chain.Chain) (*ecdsa.PrivateKey, error) {
	key, err := source.Load(password)
	if err == nil && keys.IsWellKnown(key) && !on.IsDevelopment() {
		return nil, fmt.Errorf("the key of %s is a development key, which anyone can use; it is taken only for chain 1337 or 31337 on loopback", ethsig.Address(key))
	}
	return key, err
}

// ChainOf returns a chain that must have an RPC.
func ChainOf(chains *chain.Chains, name string) (chain.Chain, error) {
	on, err := chains.Get(name)
	if err != nil {
		return on, fmt.Errorf("there is no RPC for %.40q; give one with --rpc CHAIN=URL, or under chains in the config", name)
	}
	return on, nil
}
