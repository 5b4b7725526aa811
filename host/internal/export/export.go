// Package export writes and reads a network's history as one file: a line that names the format, and then a zstd
// stream of frames. The first frame is the header and the last a checkpoint that signs it. Between them are the
// journal's entries as they are stored, each bundle before the entry that first names it, and further checkpoints.
package export

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/terminal"
)

const (
	formatLine = "skep export 1\n"

	entriesPerCheckpoint = 10_000
	maxFrameSize         = bundle.MaxSize + 32<<20 // no entry is as large either
	window               = 1 << 20                 // of the compression
)

// A frame is one of these bytes, a length as a uvarint, and so many bytes.
const (
	frameHeader     = 'H' // JSON
	frameBundle     = 'B' // a .skep file
	frameEntry      = 'E' // RLP
	frameCheckpoint = 'C' // JSON
)

// Header says what an export holds.
type Header struct {
	Network     string    `json:"network"`
	Instance    string    `json:"instance"`
	Checkpoints string    `json:"checkpoints"` // the address that signs them
	ExportedAt  time.Time `json:"exportedAt"`
	RanUntil    time.Time `json:"ranUntil,omitzero"` // if the network is known to have run on, with no entry, after the last

	First    uint64 `json:"first"` // entry; only from 1 is it a whole history, with bundles
	Last     uint64 `json:"last"`
	Withheld uint64 `json:"withheld"` // entries after it, of which the first is still secret

	// Of the latest version, so that a mistyped name can be told from one that earlier versions lack.
	Params json.RawMessage `json:"params"`
	Slots  []string        `json:"slots"`

	Private []string `json:"private"`
}

var alwaysPrivate = []string{
	"each caller's wallet, with the input and the reply of every command, refused ones included",
	"the operator's commands, and why plugins failed",
	"all that the network has stored, and the seeds that its calls have had",
}

const secretsIncluded = "what the bundle says is STILL SECRET, such as a running puzzle"

func (h Header) String() string {
	page := terminal.NewPage(fmt.Sprintf("%s, instance %s: entries %d to %d", h.Network, h.Instance, h.First, h.Last))
	if h.Withheld > 0 {
		page.Heading(fmt.Sprintf("It stops %d entries short, at one that the bundle says is still secret; --secrets goes on to the end.", h.Withheld))
	}
	page.Heading("It holds private matter:")
	for _, matter := range h.Private {
		page.Row("- " + matter)
	}
	page.Heading("It holds no key, token or RPC URL, nor the secret that seeds come from.")
	return page.String()
}
