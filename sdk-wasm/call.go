package sdk

import (
	"encoding/binary"
	"encoding/hex"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Call is one run of a handler.
type Call struct {
	Role   abi.Role
	Caller Address   // empty unless a wallet is signed in
	Now    time.Time // pinned for the whole call

	// Version is the network's. Keep it with work that is to stay under today's rules, for [Slot.At].
	Version Version

	seed  string
	draws uint32
	meta  abi.ReplyMeta
}

func newCall(h *abi.Header) *Call {
	return &Call{Role: h.Role, Caller: Address(h.Caller), Now: time.UnixMilli(h.Time).UTC(), Version: Version(h.Version), seed: h.Seed}
}

// Random returns 32 bytes that nobody can predict and that a replay repeats.
// They make a seed for math/rand/v2's ChaCha8. A query has no randomness.
func (c *Call) Random() [32]byte {
	if c.seed == "" {
		panic("sdk: a query has no seed; make the handler a command")
	}
	c.draws++
	return SHA256(binary.BigEndian.AppendUint32([]byte(c.seed), c.draws))
}

// NewID returns prefix followed by 32 random hex digits.
func (c *Call) NewID(prefix string) string {
	random := c.Random()
	return prefix + hex.EncodeToString(random[:16])
}

// SetStatus gives a route's reply another HTTP status: 201, 202, or 400 to 599. It is for
// matching an API that exists already. Unlike a [Refusal], it leaves the call's work standing.
func (c *Call) SetStatus(status int) { c.meta.Status = status }

// Bare returns a page's items for a route that replies with a bare array. The
// cursor travels in the X-Next-Cursor header.
func Bare[V any](c *Call, page Page[V]) []*V {
	c.meta.NextCursor = page.NextCursor
	return page.Items
}
