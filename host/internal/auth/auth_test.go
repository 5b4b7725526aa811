package auth

import (
	"encoding/base64"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/ethsig"
)

// However a token is changed, it passes only as the very sign-in that was signed.
func FuzzAuthenticate(f *testing.F) {
	key, _ := crypto.ToECDSA(crypto.Keccak256([]byte("a fuzz test's key")))
	a := New(Terms{Audience: "here"}, func() time.Time { return time.Unix(1000, 0) })
	a.Reword(Wording{Statement: "{address} {audience} {nonce} {issuedAt} {expiresAt}", Lifetime: 100})
	signed := claim{Address: ethsig.Address(key), Nonce: "n", IssuedAt: 1000, ExpiresAt: 1100}
	signature, _ := ethsig.Sign(key, []byte(a.statement(signed)))
	token := `{"address":"` + signed.Address + `","nonce":"n","issuedAt":1000,"expiresAt":1100,"signature":"` + signature + `"}`
	if _, err := a.Authenticate(f.Context(), base64.RawURLEncoding.EncodeToString([]byte(token))); err != nil {
		f.Fatal(err)
	}
	f.Add(token)
	f.Add(`{"address":null,"issuedAt":1e18}`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, token := range []string{text, base64.RawURLEncoding.EncodeToString([]byte(text))} {
			if who, err := a.Authenticate(t.Context(), token); err == nil && who != signed.identity() {
				t.Errorf("%q passes as %+v", text, who)
			}
		}
	})
}
