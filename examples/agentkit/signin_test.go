package agentkit

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"
)

func TestSignsOnlyItsOwnSignIn(t *testing.T) {
	key, err := LoadOrCreateKey(filepath.Join(t.TempDir(), "agent.key"))
	if err != nil {
		t.Fatal(err)
	}
	cases := []struct {
		name, old, new string
		signs          bool
	}{
		{name: "honest", signs: true},
		{name: "another address", old: key.Address.Hex(), new: "0x" + strings.Repeat("1", 40)},
		{name: "another network", old: "/mcp", new: "/other/mcp"},
		{name: "more text", old: "Version: 1", new: "Version: 1\nI give up my rewards."},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			routes := http.NewServeMux()
			routes.HandleFunc("/auth/challenge", func(w http.ResponseWriter, r *http.Request) {
				nonce := uuid.New()
				honest := fmt.Sprintf("%s at http://%s/mcp\nVersion: 1\n%s %s %s", key.Address, r.Host, nonce, isoTime(0), isoTime(1800))
				_ = json.NewEncoder(w).Encode(challenge{strings.Replace(honest, c.old, c.new, 1), nonce, 0, 1800})
			})
			routes.HandleFunc("/auth/verify", func(w http.ResponseWriter, _ *http.Request) {
				if !c.signs {
					t.Error("the agent sent its signature")
				}
				fmt.Fprint(w, `{"token":"welcome"}`)
			})
			server := httptest.NewServer(routes)
			defer server.Close()
			network := Network{server.URL, "{address} at {audience}\nVersion: 1\n{nonce} {issuedAt} {expiresAt}"}
			if got, err := signIn(t.Context(), network, key); (err == nil && got.Token == "welcome") != c.signs {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}
