package host

import (
	"crypto/ecdsa"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/skephost/skep/host/internal/keys"
	"github.com/skephost/skep/host/internal/privatefile"
)

// The secrets in a data directory.
const (
	AdminKeyFile    = "admin.key"
	OperatorKeyFile = "operator.key"
	masterKeyEnding = ".master.key" // follows a network's name
)

// secretIn returns the secret in a file, and first writes 32 random bytes there, in hex, if there is no such file.
func secretIn(path string) (string, error) {
	secret, err := readSecret(path)
	if errors.Is(err, fs.ErrNotExist) {
		var random [32]byte
		_, _ = rand.Read(random[:]) // it never fails
		secret = hex.EncodeToString(random[:])
		err = privatefile.Write(path, []byte(secret+"\n"))
	}
	return secret, err
}

func readSecret(path string) (string, error) {
	content, err := os.ReadFile(path)
	secret := strings.TrimSpace(strings.TrimPrefix(string(content), "\uFEFF"))
	if err == nil && (secret == "" || strings.ContainsFunc(secret, func(r rune) bool { return r < ' ' || r > '~' })) {
		return "", fmt.Errorf("%s must hold one line of plain ASCII, the key; if it is removed, a new key is made", path)
	}
	return secret, err
}

// AdminKeyIn returns the admin key that a host has made in its data directory.
func AdminKeyIn(dataDir string) (string, error) {
	return readSecret(filepath.Join(dataDir, AdminKeyFile))
}

func operatorKey(dataDir string) (*ecdsa.PrivateKey, error) {
	path := filepath.Join(dataDir, OperatorKeyFile)
	secret, err := secretIn(path)
	if err != nil {
		return nil, err
	}
	key, err := keys.FromHex(secret)
	if err != nil {
		return nil, fmt.Errorf("%s %w", path, err)
	}
	return key, nil
}
