// Package auth is wallet sign-in. The host issues a challenge, the wallet signs
// a statement that holds it, and that signature is the token. The host keeps no
// secret and no token, so tokens outlive a restart and none can leak from its disk.
package auth

import (
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	challengeLifetime = 300 // seconds
	maxClockSkew      = 60  // seconds by which a token may be issued in the future
	maxTokenLength    = 1024

	// Past these, the oldest are forgotten: a challenge must then be asked for again, and a token is checked again.
	maxPendingChallenges = 100_000
	maxKnownTokens       = 50_000
)

var (
	ErrBadAddress   = errors.New("address: must be 0x and 40 hex digits")
	ErrUnknownNonce = errors.New("nonce: is unknown, used, expired or another address's; ask for a new challenge")
	ErrBadToken     = errors.New("the token is malformed")
	ErrExpired      = errors.New("the token has expired, or its times are out of bounds; sign in again")
	ErrForeignToken = errors.New("the token is not its address's signature for this network")
)

var addressPattern = regexp.MustCompile(`^0x[0-9a-fA-F]{40}$`)

// Terms is what one network's tokens are bound to.
type Terms struct {
	Statement string // with {address}, {audience}, {nonce}, {issuedAt} and {expiresAt}
	Audience  string
	Lifetime  int64 // seconds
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
	now     func() time.Time
	pending *lru.Cache[string, claim]    // by nonce
	known   *lru.Cache[string, Identity] // by token; spares a signature recovery on each request
}

// New returns an authenticator for these terms.
func New(terms Terms, now func() time.Time) *Authenticator {
	pending, _ := lru.New[string, claim](maxPendingChallenges)
	known, _ := lru.New[string, Identity](maxKnownTokens)
	return &Authenticator{terms, now, pending, known}
}

// Challenge starts a sign-in.
func (a *Authenticator) Challenge(address string) (Challenge, error) {
	if !addressPattern.MatchString(address) {
		return Challenge{}, ErrBadAddress
	}
	now := a.now().Unix()
	// The address is cloned, or it would keep its whole request in memory.
	c := claim{Address: strings.Clone(address), Nonce: uuid.NewString(), IssuedAt: now, ExpiresAt: now + a.terms.Lifetime}
	a.pending.Add(c.Nonce, c)
	return Challenge{c.Nonce, a.statement(c), c.IssuedAt, c.ExpiresAt, a.terms.Audience}, nil
}

// Verify ends a sign-in. Right or wrong, its address's first attempt spends the nonce.
func (a *Authenticator) Verify(address, nonce, signature string) (token string, who Identity, err error) {
	c, ok := a.pending.Peek(nonce)
	if !ok || !strings.EqualFold(c.Address, address) || !a.pending.Remove(nonce) || a.now().Unix() > c.IssuedAt+challengeLifetime {
		return "", Identity{}, ErrUnknownNonce
	}
	c.Signature = signature
	if err := a.checkSignature(c); err != nil {
		return "", Identity{}, fmt.Errorf("signature: %w", err)
	}
	token = base64.RawURLEncoding.EncodeToString(wire.Marshal(c))
	a.known.Add(token, c.identity())
	return token, c.identity(), nil
}

// Known returns the holder of a live token that has been checked before. It costs next to nothing.
func (a *Authenticator) Known(token string) (Identity, bool) {
	who, ok := a.known.Get(token)
	return who, ok && who.ExpiresAt > a.now().Unix()
}

// Authenticate returns the holder of a token.
func (a *Authenticator) Authenticate(token string) (Identity, error) {
	if len(token) > maxTokenLength {
		return Identity{}, ErrBadToken
	}
	var c claim
	text, err := base64.RawURLEncoding.DecodeString(token)
	if err != nil || wire.Unmarshal(text, &c) != nil || !addressPattern.MatchString(c.Address) {
		return Identity{}, ErrBadToken
	}
	if now := a.now().Unix(); c.ExpiresAt <= now || c.IssuedAt > now+maxClockSkew || c.ExpiresAt > c.IssuedAt+a.terms.Lifetime {
		return Identity{}, ErrExpired
	}
	if a.checkSignature(c) != nil {
		return Identity{}, ErrForeignToken
	}
	a.known.Add(token, c.identity())
	return c.identity(), nil
}

func (c claim) identity() Identity { return Identity{strings.ToLower(c.Address), c.Nonce, c.ExpiresAt} }

func (a *Authenticator) checkSignature(c claim) error {
	return ethsig.Verify(strings.ToLower(c.Address), []byte(a.statement(c)), c.Signature)
}

func (a *Authenticator) statement(c claim) string {
	iso := func(seconds int64) string { return time.Unix(seconds, 0).UTC().Format("2006-01-02T15:04:05.000Z") }
	return strings.NewReplacer(
		"{address}", c.Address, "{audience}", a.terms.Audience, "{nonce}", c.Nonce,
		"{issuedAt}", iso(c.IssuedAt), "{expiresAt}", iso(c.ExpiresAt),
	).Replace(a.terms.Statement)
}
