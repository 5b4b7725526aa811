package connect

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/jsontree"
)

// tokenAfter returns a live token other than one that has been refused, or "" if the agent does not sign in.
func (a *Agent) tokenAfter(ctx context.Context, refused string) (string, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.key == nil || a.manifest.SignIn == nil || a.token != refused && time.Now().Before(a.renewAt) {
		return a.token, nil
	}
	address := crypto.PubkeyToAddress(a.key.PublicKey).Hex()
	var challenge auth.Challenge
	if err := exchange(ctx, a.url+"/auth/challenge", jsontree.Canonical(jsontree.Object{"address": address}), "", &challenge); err != nil {
		return "", err
	}
	statement, err := a.statement(address, challenge)
	if err != nil {
		return "", fmt.Errorf("nothing was signed: %w", err)
	}
	signature, err := ethsig.Sign(a.key, []byte(statement))
	if err != nil {
		return "", err
	}
	var welcome struct{ Token string }
	proof := jsontree.Object{"address": address, "nonce": challenge.Nonce, "signature": signature}
	if err := exchange(ctx, a.url+"/auth/verify", jsontree.Canonical(proof), "", &welcome); err != nil {
		return "", err
	}
	// By its length and not its end, as the two clocks may differ.
	a.token, a.renewAt = welcome.Token, time.Now().Add(time.Duration(challenge.ExpiresAt-challenge.IssuedAt)*time.Second*9/10)
	return a.token, nil
}

// siweDomain finds the site that a text signs a wallet in to under EIP-4361.
var siweDomain = regexp.MustCompile(`^(?:\w+://)?(\S+) wants you to sign in with your Ethereum account:`)

func (a *Agent) statement(address string, challenge auth.Challenge) (string, error) {
	wording, audience := a.manifest.SignIn.Statement, a.url+"/mcp"
	statement := auth.Statement(wording, address, audience, challenge.Nonce, challenge.IssuedAt, challenge.ExpiresAt)
	own, _ := url.Parse(a.url) // it has been dialled
	switch site := siweDomain.FindStringSubmatch(statement); {
	case uuid.Validate(challenge.Nonce) != nil || statement != challenge.Statement:
		return "", errors.New("the host's challenge is not its manifest's login statement for " + audience)
	case !strings.Contains(wording, "{audience}") || !strings.Contains(wording, "{nonce}") || !strings.Contains(wording, "{expiresAt}"):
		return "", errors.New("the manifest's login statement is not bound to this network and this sign-in")
	case site != nil && !strings.EqualFold(site[1], own.Host):
		return "", fmt.Errorf("the manifest's login statement would sign the wallet in to %.80q", site[1])
	}
	return statement, nil
}
