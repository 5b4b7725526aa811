package devchain

import (
	"crypto/ecdsa"
	"encoding/hex"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
)

// Account is a key and its address, in lower-case hex.
type Account struct {
	Key     *ecdsa.PrivateKey
	Address string
}

// Hex is the private key, as 64 digits without a prefix.
func (a Account) Hex() string { return hex.EncodeToString(crypto.FromECDSA(a.Key)) }

func (a Account) address() common.Address { return crypto.PubkeyToAddress(a.Key.PublicKey) }

// EmptyAccount returns a random key that holds nothing.
func EmptyAccount(t testing.TB) Account {
	t.Helper()
	key, err := crypto.GenerateKey()
	must(t, err)
	return Account{Key: key, Address: lowerHex(crypto.PubkeyToAddress(key.PublicKey))}
}

// NewAccount funds a random key with 1,000 coins, in a block of its own.
func (c *Chain) NewAccount() Account {
	c.t.Helper()
	account := EmptyAccount(c.t)
	c.Fund(account.Address, new(big.Int).Mul(big.NewInt(1000), big.NewInt(params.Ether)))
	return account
}

// Fund sends wei to an address, in a block of its own.
func (c *Chain) Fund(address string, wei *big.Int) {
	c.t.Helper()
	if c.transact(c.faucet, new(c.parse(address)), wei, nil).Status != types.ReceiptStatusSuccessful {
		c.t.Fatalf("devchain: %s refused the coins", address)
	}
}

// parse fails the test on a malformed address, which go-ethereum would pad into somebody else's.
func (c *Chain) parse(address string) common.Address {
	c.t.Helper()
	if !common.IsHexAddress(address) {
		c.t.Fatalf("devchain: %q is not an address", address)
	}
	return common.HexToAddress(address)
}

func lowerHex(address common.Address) string { return strings.ToLower(address.Hex()) }
