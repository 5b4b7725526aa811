package keys

import (
	"crypto/ecdsa"
	"slices"

	"github.com/ethereum/go-ethereum/crypto"
)

// Master is the secret that wallets derive from. It is text, so "0x" or a capital letter changes every one of them.
type Master string

// Derive returns the key that is the Keccak-256 of "MASTER:NAME".
func (m Master) Derive(name string) *ecdsa.PrivateKey {
	return crypto.ToECDSAUnsafe(crypto.Keccak256([]byte(string(m) + ":" + name))) // one hash in 2^128 is no key
}

// IsGuessable catches what people make up. 32 random hex digits have some 14 different ones.
func (m Master) IsGuessable() bool {
	return len(m) < 32 || len(slices.Compact(slices.Sorted(slices.Values([]byte(m))))) < 8
}
