package gateway

import (
	"crypto/sha256"
	"crypto/subtle"
	"log/slog"
)

// unguessableLength is that of a key which needs no limit on tries.
const unguessableLength = 32

// adminKey knows the operator. With a long key nothing can keep the operator
// out. A short one could be guessed, so an address gets only so many wrong tries.
type adminKey struct {
	digest     [sha256.Size]byte
	wrongTries *limiter // nil if the key is long
}

func newAdminKey(key string, log *slog.Logger) *adminKey {
	k := &adminKey{digest: sha256.Sum256([]byte(key))}
	if len(key) < unguessableLength {
		log.Warn("the admin key is short, so wrong tries from an address can lock the operator out there; use 32 or more random characters")
		k.wrongTries = newLimiter(Rate{Burst: 100, PerSecond: 0.1}, "this network address with a wrong admin key")
	}
	return k
}

func (k *adminKey) matches(presented, address string) (bool, error) {
	digest := sha256.Sum256([]byte(presented))
	right := subtle.ConstantTimeCompare(digest[:], k.digest[:]) == 1
	switch {
	case k.wrongTries == nil:
		return right, nil
	case right:
		err := k.wrongTries.peek(address)
		return err == nil, err
	}
	return false, k.wrongTries.take(address)
}
