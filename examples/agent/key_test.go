package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestKeyFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "agent.key")
	created, err := loadOrCreateKey(path)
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
		if loaded, err := loadOrCreateKey(path); (err == nil) != valid || valid && loaded.address != created.address {
			t.Errorf("%q: got %s, %v", content, loaded.address, err)
		}
	}
}
