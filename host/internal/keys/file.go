package keys

import (
	"bytes"
	"crypto/ecdsa"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"

	"github.com/skephost/skep/host/internal/privatefile"
)

// FromFile reads a signer's key: a go-ethereum keystore, or 64 hex digits.
func FromFile(file string, password Password) (*ecdsa.PrivateKey, error) {
	if mostOfAKey.MatchString(file) {
		return nil, errors.New("this takes the name of a key's file, not the key itself")
	}
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if content = bytes.TrimPrefix(content, []byte("\uFEFF")); bytes.HasPrefix(bytes.TrimSpace(content), []byte("{")) {
		return fromKeystore(file, password)
	}
	key, err := FromHex(string(content))
	if err != nil {
		return nil, fmt.Errorf("%s %w, or be a go-ethereum keystore, in UTF-8", file, err)
	}
	return key, nil
}

// Create writes a new key to a file that must not exist: as a keystore, or with no password as hex.
func Create(file string, password Password) (*ecdsa.PrivateKey, error) {
	if _, err := os.Lstat(file); !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s exists, and a key is never overwritten; name another file", file)
	}
	key, err := crypto.GenerateKey()
	if err != nil {
		return nil, err
	}
	content := hex.AppendEncode(nil, crypto.FromECDSA(key))
	if password != nil {
		if content, err = encrypt(key, file, password); err != nil {
			return nil, err
		}
	}
	return key, privatefile.Write(file, append(content, '\n'))
}

func encrypt(key *ecdsa.PrivateKey, file string, ask Password) ([]byte, error) {
	password, err := ask(file)
	if err != nil {
		return nil, err
	}
	if again, err := ask(file); err != nil {
		return nil, err
	} else if password == "" || again != password {
		return nil, errors.New("the password must not be empty, and must be the same both times")
	}
	stored := &keystore.Key{Id: uuid.New(), Address: crypto.PubkeyToAddress(key.PublicKey), PrivateKey: key}
	return keystore.EncryptKey(stored, password, keystore.StandardScryptN, keystore.StandardScryptP)
}
