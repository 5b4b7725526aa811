package main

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

// key is the agent's identity. It signs only text, and needs no funds.
type key struct {
	private *ecdsa.PrivateKey
	address common.Address
}

func loadOrCreateKey(path string) (key, error) {
	if err := createKey(path); err != nil && !errors.Is(err, fs.ErrExist) {
		return key{}, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return key{}, err
	}
	private, err := crypto.HexToECDSA(strings.TrimPrefix(strings.TrimSpace(string(text)), "0x"))
	if err != nil { // not wrapped, as it may quote part of the key
		return key{}, fmt.Errorf("%s does not hold a private key of 64 hex digits", path)
	}
	return key{private, crypto.PubkeyToAddress(private.PublicKey)}, nil
}

// createKey never overwrites a file: an agent's reputation is lost with its key.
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

// sign returns the EIP-191 signature of text.
func (k key) sign(text string) (string, error) {
	signature, err := crypto.Sign(accounts.TextHash([]byte(text)), k.private)
	if err != nil {
		return "", err
	}
	signature[crypto.RecoveryIDOffset] += 27
	return hexutil.Encode(signature), nil
}
