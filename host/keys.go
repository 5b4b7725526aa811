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

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/privatefile"
)

// The secrets in a data directory.
const (
	AdminKeyFile    = "admin.key"
	OperatorKeyFile = "operator.key"
)

// secretIn returns the secret in a file, and first writes 32 random bytes there, in hex, if there is no such file.
func secretIn(path string) (string, error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		var random [32]byte
		_, _ = rand.Read(random[:]) // it never fails
		content = []byte(hex.EncodeToString(random[:]) + "\n")
		err = privatefile.Write(path, content)
	}
	secret := strings.TrimSpace(strings.TrimPrefix(string(content), "\uFEFF"))
	if err == nil && (secret == "" || strings.ContainsFunc(secret, func(r rune) bool { return r < ' ' || r > '~' })) {
		return "", fmt.Errorf("%s must hold one line of plain ASCII, the key; if it is removed, a new key is made", path)
	}
	return secret, err
}

func operatorKey(dataDir string) (*ecdsa.PrivateKey, error) {
	path := filepath.Join(dataDir, OperatorKeyFile)
	secret, err := secretIn(path)
	if err != nil {
		return nil, err
	}
	key, err := crypto.HexToECDSA(strings.TrimPrefix(strings.ToLower(secret), "0x"))
	if err != nil {
		return nil, fmt.Errorf("%s must hold a private key as 64 hex digits, with or without 0x", path)
	}
	return key, nil
}
