package agentkit

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
)

// Key is an agent's identity.
type Key struct {
	private *ecdsa.PrivateKey
	Address common.Address
}

// LoadOrCreateKey reads a file of 64 hex digits, which it first makes if there is none.
func LoadOrCreateKey(path string) (Key, error) {
	if err := createKey(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return Key{}, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return Key{}, err
	}
	private, err := crypto.HexToECDSA(strings.TrimPrefix(strings.TrimSpace(string(text)), "0x"))
	if err != nil { // not wrapped, as it may quote part of the key
		return Key{}, fmt.Errorf("%s does not hold a private key of 64 hex digits", path)
	}
	return Key{private, crypto.PubkeyToAddress(private.PublicKey)}, nil
}

// createKey never overwrites a file: all that an agent has is lost with its key.
func createKey(path string) error {
	private, err := crypto.GenerateKey()
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, hexutil.Encode(crypto.FromECDSA(private)))
	return errors.Join(err, file.Sync(), file.Close())
}

// Sign returns the EIP-191 signature of text.
func (k Key) Sign(text string) (string, error) {
	signature, err := crypto.Sign(accounts.TextHash([]byte(text)), k.private)
	if err != nil {
		return "", err
	}
	signature[crypto.RecoveryIDOffset] += 27
	return hexutil.Encode(signature), nil
}
