package agentkit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestKeyFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "agent.key")
	created, err := LoadOrCreateKey(path)
	if err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the new key file is not private: %v, %v", info, err)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}

	digits := string(text[2:66])
	for content, valid := range map[string]bool{
		digits: true, "0x" + digits: true, digits + "\n": true, "0x" + strings.ToUpper(digits) + "\r\n": true,
		"": false, digits[2:]: false, "not a key": false,
	} {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if loaded, err := LoadOrCreateKey(path); (err == nil) != valid || valid && loaded.Address != created.Address {
			t.Errorf("%q: got %s, %v", content, loaded.Address, err)
		}
	}
}
