// Package auth is wallet sign-in. The host issues a challenge, the wallet signs
// a statement that holds it, and that signature is the token. The host keeps no
// secret and no token, so tokens outlive a restart and none can leak from its disk.
package auth

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	challengeLifetime = 300 // seconds
	maxClockSkew      = 60  // seconds by which a token may be issued in the future
	maxClaimBytes     = 640 // of a token's JSON, besides the signature
	maxTokenLength    = (maxClaimBytes+maxSignatureLength)*4/3 + 1

	// Past this, the oldest is forgotten and must be asked for again.
	maxPendingChallenges = 100_000
)

var (
	ErrBadAddress   = errors.New("address: must be 0x and 40 hex digits")
	ErrUnknownNonce = errors.New("nonce: is unknown, used, expired or another address's; ask for a new challenge")
	ErrBadToken     = errors.New("the token is malformed")
	ErrExpired      = errors.New("the token has expired, or its times are out of bounds; sign in again")
	ErrForeignToken = errors.New("the token is not good for this network")
)

var addressPattern = regexp.MustCompile(`^0x[0-9a-fA-F]{40}$`)

// Terms is what one network's tokens are bound to.
type Terms struct {
	Audience     string
	SmartWallets *chain.Wallets // nil if only keys may sign
}

// Wording is the bundle's part of a sign-in.
type Wording struct {
	Statement string // with {address}, {audience}, {nonce}, {issuedAt} and {expiresAt}
	Lifetime  int64  // seconds
}

// claim is the content of a token. Times are Unix seconds.
type claim struct {
	Address   string `json:"address"` // in the letter case that was signed
	Nonce     string `json:"nonce"`
	IssuedAt  int64  `json:"issuedAt"`
	ExpiresAt int64  `json:"expiresAt"`
	Signature string `json:"signature"`
}

// Identity is who holds a token.
type Identity struct {
	Wallet    string // lower case
	Nonce     string // tells one sign-in from another
	ExpiresAt int64
	Smart     bool // a contract accepted the signature, and may cease to
}

// Challenge is what a wallet is asked to sign.
type Challenge struct {
	Nonce     string `json:"nonce"`
	Statement string `json:"statement"`
	IssuedAt  int64  `json:"issuedAt"`
	ExpiresAt int64  `json:"expiresAt"` // of the token
	Audience  string `json:"audience"`
}

// Authenticator signs wallets in to one network.
type Authenticator struct {
	terms   Terms
	wording atomic.Pointer[Wording]
	now     func() time.Time
	pending *lru.Cache[string, claim] // by nonce
	known   knownTokens
	checks  singleflight.Group // by token
}

// New returns an authenticator that takes no token until it has a wording.
func New(terms Terms, now func() time.Time) *Authenticator {
	pending, _ := lru.New[string, claim](maxPendingChallenges)
	a := &Authenticator{terms: terms, now: now, pending: pending, known: newKnownTokens()}
	a.Reword(Wording{})
	return a
}

// Reword is for the sign-ins to come. A token that is in use stays good for as long as it is remembered.
func (a *Authenticator) Reword(wording Wording) { a.wording.Store(&wording) }

// Challenge starts a sign-in.
func (a *Authenticator) Challenge(address string) (Challenge, error) {
	if !addressPattern.MatchString(address) {
		return Challenge{}, ErrBadAddress
	}
	now := a.now().Unix()
	// The address is cloned, or it would keep its whole request in memory.
	c := claim{Address: strings.Clone(address), Nonce: uuid.NewString(), IssuedAt: now, ExpiresAt: now + a.wording.Load().Lifetime}
	a.pending.Add(c.Nonce, c)
	return Challenge{c.Nonce, a.statement(c), c.IssuedAt, c.ExpiresAt, a.terms.Audience}, nil
}

// Verify ends a sign-in. Right or wrong, its address's first attempt spends the nonce, unless it fails with [ErrUnavailable].
func (a *Authenticator) Verify(ctx context.Context, address, nonce, signature string) (token string, who Identity, err error) {
	now := a.now().Unix()
	challenge, ok := a.pending.Peek(nonce)
	if !ok || !strings.EqualFold(challenge.Address, address) || !a.pending.Remove(nonce) || now > challenge.IssuedAt+challengeLifetime {
		return "", Identity{}, ErrUnknownNonce
	}
	c := challenge
	c.Signature = signature
	if who, err = a.checkClaim(ctx, c, false); errors.Is(err, ErrUnavailable) {
		a.pending.Add(challenge.Nonce, challenge)
		return "", Identity{}, err
	} else if err != nil {
		return "", Identity{}, fmt.Errorf("signature: %w", err)
	}
	token = base64.RawURLEncoding.EncodeToString(wire.Marshal(c))
	a.known.add(token, who, now)
	return token, who, nil
}

// Known returns the holder of a live token that needs no new check. It costs next to nothing.
func (a *Authenticator) Known(token string) (Identity, bool) {
	return a.known.get(token, a.now().Unix())
}

// Authenticate returns the holder of a token.
func (a *Authenticator) Authenticate(ctx context.Context, token string) (Identity, error) {
	c, err := a.readToken(token)
	if err != nil {
		return Identity{}, err
	}
	// Requests that arrive together share one check, which therefore must not end with any one of them.
	who, err, _ := a.checks.Do(token, func() (any, error) {
		now := a.now().Unix()
		earlier, holds := a.known.get(token, now)
		if holds {
			return earlier, nil
		}
		who, err := a.checkClaim(context.WithoutCancel(ctx), c, earlier.Smart)
		if err == nil {
			a.known.add(token, who, now)
		} else if !errors.Is(err, ErrUnavailable) {
			a.known.forgetSmartWallet(token)
			err = fmt.Errorf("%w: its signature %w", ErrForeignToken, err)
		}
		return who, err
	})
	return who.(Identity), err
}

func (a *Authenticator) readToken(token string) (c claim, err error) {
	if len(token) > maxTokenLength {
		return c, ErrBadToken
	}
	text, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil || wire.Unmarshal(text, &c) != nil || !addressPattern.MatchString(c.Address) || len(text)-len(c.Signature) > maxClaimBytes {
		return c, ErrBadToken
	}
	if now := a.now().Unix(); c.ExpiresAt <= now || c.IssuedAt > now+maxClockSkew || c.ExpiresAt > c.IssuedAt+a.wording.Load().Lifetime {
		return c, ErrExpired
	}
	return c, nil
}

func (a *Authenticator) checkClaim(ctx context.Context, c claim, wasSmart bool) (who Identity, err error) {
	who = c.identity()
	who.Smart = wasSmart
	if who.Smart, err = checkSignature(ctx, a.terms.SmartWallets, who, []byte(a.statement(c)), c.Signature); err != nil {
		return Identity{}, err
	}
	return who, nil
}

// identity clones its strings, or a known token's holder would keep the whole token in memory.
func (c claim) identity() Identity {
	return Identity{Wallet: strings.Clone(strings.ToLower(c.Address)), Nonce: strings.Clone(c.Nonce), ExpiresAt: c.ExpiresAt}
}

func (a *Authenticator) statement(c claim) string {
	return Statement(a.wording.Load().Statement, c.Address, a.terms.Audience, c.Nonce, c.IssuedAt, c.ExpiresAt)
}

// Statement fills in a manifest's wording. Times are Unix seconds.
func Statement(wording, address, audience, nonce string, issuedAt, expiresAt int64) string {
	iso := func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format("2006-01-02T15:04:05.000Z") }
	return strings.NewReplacer(
		"{address}", address, "{audience}", audience, "{nonce}", nonce, "{issuedAt}", iso(issuedAt), "{expiresAt}", iso(expiresAt),
	).Replace(wording)
}
