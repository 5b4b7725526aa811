package keys

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
)

const someKey = "2676771f8d1a75c810f24e116b57635f44f96a06cb002445cbc8b70195960dc7"

func password(string) (string, error) { return "secret", nil }

func TestAKeyIsReadAsPeoplePasteIt(t *testing.T) {
	want, _ := crypto.HexToECDSA(someKey)
	for _, pasted := range []string{someKey, "0x" + someKey, " 0X" + strings.ToUpper(someKey) + "\r\n"} {
		t.Setenv("PAYER", pasted)
		if key, err := (Source{Env: "PAYER"}).Load(password); err != nil || !key.Equal(want) {
			t.Errorf("%q gives %v", pasted, err)
		}
	}
}

func TestAKeystoreIsReadAsEditorsSaveItAndNoErrorQuotesAKey(t *testing.T) {
	want, _ := crypto.HexToECDSA(someKey)
	stored, err := keystore.EncryptKey(&keystore.Key{PrivateKey: want}, "secret", 2, 1)
	var indented bytes.Buffer
	if err != nil || json.Indent(&indented, stored, "", "  ") != nil {
		t.Fatal(err)
	}
	file := func(content string) Source {
		path := filepath.Join(t.TempDir(), "key")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		return Source{Keystore: path}
	}
	if key, err := file("\uFEFF" + strings.ReplaceAll(indented.String(), "\n", "\r\n")).Load(password); err != nil || !key.Equal(want) {
		t.Errorf("with a byte-order mark and CRLF: %v", err)
	}

	t.Setenv("SHORT", someKey[1:])
	for source, phrase := range map[Source]string{
		file(someKey): "is not a go-ethereum keystore",
		file("{}"):    "is not a go-ethereum keystore",
		file(strings.Replace(string(stored), `"salt"`, `"pepper"`, 1)): "is not a go-ethereum keystore",
		{Env: someKey}:                    "not the key itself",
		{Keystore: "0x" + someKey}:        "not the key itself",
		{Env: "KEY=" + someKey[1:] + ","}: "not the key itself",
		{Env: "SHORT"}:                    "64 hex digits",
		{Env: "A", Keystore: "b"}:         "either",
		{}:                                "either",
	} {
		if _, err := source.Load(password); err == nil || !strings.Contains(err.Error(), phrase) || strings.Contains(err.Error(), someKey[4:20]) {
			t.Errorf("%+v gives %v, want %q", source, err, phrase)
		}
	}
}

func TestWellKnownKeys(t *testing.T) {
	for hex, want := range map[string]bool{
		"ac0974bec39a17e36ba4a6b4d238ff944bacb478cbed5efcae784d7bf4f2ff80": true, // Hardhat's first
		"df57089febbacf7ba0bc227dafbffa9fc08a93fdc68e1e42411a14efcf23656e": true, // and its twentieth
		"4f3edf983ac636a65a842ce7c78d9aa706d3b113bce9c46f30d7d21715b23b1d": true, // Ganache's first
		"b71c71a67e1177ad4e901695e1b4b9ee17ae16c6668d313eac2f96dbcda3f291": true, // geth's
		strings.Repeat("0", 63) + "1":                                      true,
		strings.Repeat("0123456789abcdef", 4):                              true,
		someKey:                                                            false,
	} {
		if key, err := FromHex(hex); err != nil || IsWellKnown(key) != want {
			t.Errorf("%s: %v, want well known: %t", hex, err, want)
		}
	}
}
