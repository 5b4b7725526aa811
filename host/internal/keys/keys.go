// Package keys reads private keys. No error of its quotes any part of one.
package keys

import (
	"bytes"
	"crypto/ecdsa"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/ethsig"
)

// Source says where a key is: in a go-ethereum keystore file, or as hex in an environment variable.
type Source struct {
	Keystore string `json:"keystore,omitempty"`
	Env      string `json:"env,omitempty"`
}

// Password returns that of a keystore file.
type Password func(file string) (string, error)

// mostOfAKey is longer than the address in a keystore file's name.
var mostOfAKey = regexp.MustCompile(`[0-9a-fA-F]{48}`)

// Load reads the key.
func (s Source) Load(password Password) (*ecdsa.PrivateKey, error) {
	// A key put where its place should be must not reach the log.
	if mostOfAKey.MatchString(s.Keystore + s.Env) {
		return nil, errors.New("this takes the name of a keystore file or of a variable, not the key itself")
	}
	switch {
	case (s.Keystore == "") == (s.Env == ""):
		return nil, errors.New("needs either a keystore file or an env variable")
	case s.Keystore != "":
		return fromKeystore(s.Keystore, password)
	case os.Getenv(s.Env) == "":
		return nil, fmt.Errorf("the environment variable %s is not set", s.Env)
	}
	key, err := FromHex(os.Getenv(s.Env))
	if err != nil {
		return nil, fmt.Errorf("the environment variable %s %w", s.Env, err)
	}
	return key, nil
}

// FromHex reads a key as people paste it.
func FromHex(text string) (*ecdsa.PrivateKey, error) {
	key, err := crypto.HexToECDSA(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "0x"))
	if err != nil {
		return nil, errors.New("must hold a private key as 64 hex digits, with or without 0x")
	}
	return key, nil
}

func fromKeystore(file string, ask Password) (_ *ecdsa.PrivateKey, err error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	notKeystore := fmt.Errorf("%s is not a go-ethereum keystore file, which is JSON in UTF-8; a key in hex goes in an environment variable", file)
	if content = bytes.TrimPrefix(content, []byte("\uFEFF")); !json.Valid(content) {
		return nil, notKeystore
	}
	password, err := ask(file)
	if err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // DecryptKey asserts the types of the file's fields
			err = notKeystore
		}
	}()
	switch key, err := keystore.DecryptKey(content, password); {
	case errors.Is(err, keystore.ErrDecrypt):
		return nil, fmt.Errorf("%s: the password is wrong, or the file is damaged", file)
	case err != nil:
		return nil, notKeystore
	default:
		return key.PrivateKey, nil
	}
}

//go:embed wellknown.txt
var wellKnown string

// IsWellKnownAddress reports whether anyone can look up the key of a lower-case address.
func IsWellKnownAddress(address string) bool {
	return address != "" && strings.Contains(wellKnown, "\n"+address+"\n")
}

// IsWellKnown also knows the keys that people make up, such as 0x00…01 and 0x1111…11. A random one has some 30 different bytes.
func IsWellKnown(key *ecdsa.PrivateKey) bool {
	different := slices.Compact(slices.Sorted(slices.Values(crypto.FromECDSA(key))))
	return len(different) <= 12 || IsWellKnownAddress(ethsig.Address(key))
}
