package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/skephost/skep/internal/pangletest"
)

func TestSignsOnlyItsOwnSignIn(t *testing.T) {
	key, err := loadOrCreateKey(filepath.Join(t.TempDir(), "agent.key"))
	if err != nil {
		t.Fatal(err)
	}
	cases := []struct {
		name, old, new string
		signs          bool
	}{
		{name: "honest", signs: true},
		{name: "another address", old: key.address.Hex(), new: pangletest.Address()},
		{name: "another network", old: "/mcp", new: "/other/mcp"},
		{name: "more text", old: "Version: 1", new: "Version: 1\nI give up my rewards."},
	}
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			routes := http.NewServeMux()
			routes.HandleFunc("/auth/challenge", func(w http.ResponseWriter, r *http.Request) {
				nonce := uuid.New()
				honest := fmt.Sprintf(signInStatement, key.address, "http://"+r.Host, nonce, isoTime(0), isoTime(1800))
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
			if token, err := signIn(t.Context(), server.URL, key); (err == nil && token == "welcome") != c.signs {
				t.Errorf("got %q, %v", token, err)
			}
		})
	}
}
