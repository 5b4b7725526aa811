package hosttest

import (
	"crypto/ecdsa"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

// Wallet is a throwaway key.
type Wallet struct {
	Address string // lower case
	key     *ecdsa.PrivateKey
}

// NewWallet makes a key.
func NewWallet() Wallet {
	key, err := crypto.GenerateKey()
	if err != nil {
		panic(err)
	}
	return WalletOf(key)
}

// WalletOf returns the wallet of a key.
func WalletOf(key *ecdsa.PrivateKey) Wallet {
	return Wallet{hexutil.Encode(crypto.PubkeyToAddress(key.PublicKey).Bytes()), key}
}

// Sign returns the EIP-191 signature of text.
func (w Wallet) Sign(text string) string {
	signature, err := crypto.Sign(accounts.TextHash([]byte(text)), w.key)
	if err != nil {
		panic(err)
	}
	signature[crypto.RecoveryIDOffset] += 27
	return hexutil.Encode(signature)
}

// Proof asks for a challenge and returns the body with which to answer it.
func (c Client) Proof(w Wallet) Object {
	c.T.Helper()
	challenge := c.Post("/auth/challenge", Object{"address": w.Address}).OK()
	return Object{"address": w.Address, "nonce": challenge.At("nonce"), "signature": w.Sign(challenge.At("statement"))}
}

// SignIn returns a client that sends the wallet's token, and the reply that gave it.
func (c Client) SignIn(w Wallet) (Client, Reply) {
	c.T.Helper()
	welcome := c.Post("/auth/verify", c.Proof(w)).OK()
	return c.With("Authorization", "Bearer "+welcome.At("token")), welcome
}
