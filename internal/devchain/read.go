package devchain

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

var balanceOfSelector = crypto.Keccak256([]byte("balanceOf(address)"))[:4:4]

// Call runs data against a contract at the head. A revert is an error.
func (c *Chain) Call(to string, data []byte) ([]byte, error) {
	c.t.Helper()
	return c.client.CallContract(context.Background(), ethereum.CallMsg{To: new(c.parse(to)), Data: data}, nil)
}

// Balance is an address's wei at the head.
func (c *Chain) Balance(address string) *big.Int {
	c.t.Helper()
	wei, err := c.client.BalanceAt(context.Background(), c.parse(address), nil)
	must(c.t, err)
	return wei
}

// TokenBalance is a holder's balance of an ERC-20 at the head.
func (c *Chain) TokenBalance(token, holder string) *big.Int {
	c.t.Helper()
	word, err := c.Call(token, append(balanceOfSelector, common.LeftPadBytes(c.parse(holder).Bytes(), 32)...))
	must(c.t, err)
	if len(word) != 32 {
		c.t.Fatalf("devchain: %s is not a token: balanceOf gave %d bytes", token, len(word))
	}
	return new(big.Int).SetBytes(word)
}

// Nonce counts an address's mined transactions.
func (c *Chain) Nonce(address string) uint64 {
	c.t.Helper()
	nonce, err := c.client.NonceAt(context.Background(), c.parse(address), nil)
	must(c.t, err)
	return nonce
}
