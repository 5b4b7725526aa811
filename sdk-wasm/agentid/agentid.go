// Package agentid reads Agent IDs from SPACE ID's .ai registry, for networks that admit only wallets which hold one.
package agentid

import (
	"math/big"
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// ID is an Agent ID as the registry spells it, with no ".ai".
type ID string

// Handle returns the ID as people write it.
func (id ID) Handle() string { return string(id) + ".ai" }

// Token returns the ID's number in the registry.
func (id ID) Token() sdk.Amount {
	hash := sdk.Keccak256([]byte(id))
	return sdk.Units(new(big.Int).SetBytes(hash[:]))
}

// Of returns a wallet's ID if the registry gives the wallet back for it in both of its ways, and otherwise "".
// If the chain could not be read, that is not known.
func Of(chain sdk.Chain, registry, wallet sdk.Address) (id ID, known bool) {
	named := chain.Read(registry, "handleOf(address) returns (string)", wallet)
	name := textOf(named)
	if id = ID(name); name == "" || len(name) > 64 || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		return "", named.Unavailable() == ""
	}
	block := named.Get().Block
	for _, owner := range []sdk.Fact[abi.Reading]{
		chain.ReadAt(block, registry, "ownerOfHandle(string) returns (address)", name),
		chain.ReadAt(block, registry, "ownerOf(uint256) returns (address)", id.Token()),
	} {
		if sdk.AddressOf(textOf(owner)) != wallet {
			return "", owner.Unavailable() == ""
		}
	}
	return id, true
}

func textOf(read sdk.Fact[abi.Reading]) (text string) {
	if reading := read.Get(); reading != nil && len(reading.Results) == 1 {
		text, _ = reading.Results[0].(string)
	}
	return text
}
