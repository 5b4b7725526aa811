package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/workshop"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// The vectors' keys are not known, so their signers cannot sign in. The test enters just behind the sign-in instead.
func TestPangleSigningVectors(t *testing.T) {
	var file struct {
		Login struct {
			Address, Audience, Token string
			IssuedAt                 int64
		}
		Vectors []struct {
			Name, Address, Message   string
			Canonical, Digest, Fails string
		}
	}
	text, err := os.ReadFile("../../../plugins/pangle/testdata/signing-vectors.json")
	if err := errors.Join(err, json.Unmarshal(text, &file)); err != nil || len(file.Vectors) != 28 {
		t.Fatalf("read %d vectors: %v", len(file.Vectors), err)
	}
	manifest := stockManifest(t, "pangle")

	t.Run("login", func(t *testing.T) {
		a := auth.New(auth.Terms{Audience: file.Login.Audience}, func() time.Time { return time.Unix(file.Login.IssuedAt, 0) })
		a.Reword(auth.Wording{Statement: manifest.SignIn.Statement, Lifetime: manifest.SignIn.LifetimeSeconds})
		who, err := a.Authenticate(t.Context(), file.Login.Token)
		if err != nil || who.Wallet != ledger.Account(file.Login.Address) {
			t.Errorf("the token is %q's: %v", who.Wallet, err)
		}
	})

	contribute := manifest.Tools["contribute"]
	checkNames := map[string]string{codeInvalidInput: "schema", "wrong_signer": "from", "bad_signature": "signature"}
	for _, vector := range file.Vectors {
		t.Run(vector.Name, func(t *testing.T) {
			input, err := jsontree.ParseObject([]byte(`{"message":` + vector.Message + `}`))
			if err != nil {
				t.Fatal(err)
			}
			fails := ""
			err = new(surface).checkInput(t.Context(), &contribute, input, auth.Identity{Wallet: ledger.Account(vector.Address)})
			if refusal, ok := errors.AsType[*abi.Refusal](err); ok {
				fails = checkNames[refusal.Code]
			}
			if fails != vector.Fails {
				t.Errorf("fails %q, want %q", fails, vector.Fails)
			}
			if vector.Canonical == "" {
				return
			}
			signed := auth.SignedText(contribute.Signed, input["message"].(jsontree.Object))
			if string(signed) != vector.Canonical || hexutil.Encode(accounts.TextHash(signed)) != vector.Digest {
				t.Errorf("the signed text is\n%s\nwant\n%s", signed, vector.Canonical)
			}
		})
	}
}

func stockManifest(t *testing.T, name string) bundle.Manifest {
	shop, err := workshop.Open(slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer shop.Close()
	found, err := shop.Find(context.Background(), name)
	if err != nil {
		t.Fatal(err)
	}
	return found.Manifest
}
