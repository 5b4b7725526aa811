package auth

import (
	"crypto/sha256"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
)

const (
	// maxKnownTokens is for each kind of wallet. Past it, the oldest is checked again when it is next used.
	maxKnownTokens = 50_000
	// smartWalletTrust is for how many seconds a smart wallet's yes holds, since its owner may change.
	smartWalletTrust = 60
)

// knownTokens spares a signature's check on each request.
type knownTokens struct {
	ofKeys         *lru.Cache[string, Identity]
	ofSmartWallets *lru.Cache[[sha256.Size]byte, acceptance] // by hash, as these tokens are long
}

type acceptance struct {
	who     Identity
	askedAt int64
}

func newKnownTokens() knownTokens {
	ofKeys, _ := lru.New[string, Identity](maxKnownTokens)
	ofSmartWallets, _ := lru.New[[sha256.Size]byte, acceptance](maxKnownTokens)
	return knownTokens{ofKeys, ofSmartWallets}
}

func (k knownTokens) add(token string, who Identity, askedAt int64) {
	if who.Smart {
		k.ofSmartWallets.Add(sha256.Sum256([]byte(token)), acceptance{who, askedAt})
	} else {
		k.ofKeys.Add(strings.Clone(token), who) // or it would keep its whole header in memory
	}
}

// get returns who held a token when it was last checked, and whether that check still holds.
func (k knownTokens) get(token string, now int64) (who Identity, holds bool) {
	if who, ok := k.ofKeys.Get(token); ok {
		return who, who.ExpiresAt > now
	}
	if len(token) > maxTokenLength {
		return Identity{}, false
	}
	last, ok := k.ofSmartWallets.Get(sha256.Sum256([]byte(token)))
	return last.who, ok && min(last.who.ExpiresAt, last.askedAt+smartWalletTrust) > now
}

func (k knownTokens) forgetSmartWallet(token string) {
	k.ofSmartWallets.Remove(sha256.Sum256([]byte(token)))
}
