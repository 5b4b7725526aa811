// Package change is how a network comes to run something else. Every change names a whole
// version (bundle, params and charter) and the one it replaces, so a network's changes
// form a chain that anyone can check, from the install on.
package change

import (
	"fmt"
	"net/http"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Terms is all that is signed. schemas/change.cue describes each field.
type Terms struct {
	Network   string `json:"network"`
	Instance  string `json:"instance"`
	Number    uint64 `json:"number"`
	Replaces  string `json:"replaces,omitempty"`
	Bundle    string `json:"bundle"`
	Params    string `json:"params"`
	Charter   string `json:"charter"`
	Withdraws uint64 `json:"withdraws,omitempty"`
	Proposed  string `json:"proposed"`
	Note      string `json:"note,omitempty"`
	Replay    string `json:"replay,omitempty"`

	Checkpoints string `json:"checkpoints,omitempty"`
}

// Change is terms with their signatures.
type Change struct {
	Terms
	Signatures []Signature `json:"signatures"`
}

// Timestamp is how [Terms] give a time.
func Timestamp(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }

// text must never change for terms that can exist today, or stored signatures would no longer hold.
func (t *Terms) text() []byte {
	text := fmt.Appendf(nil, "skep: run this as version %d of the network %s\n\nInstance: %s\n", t.Number, t.Network, t.Instance)
	if t.Replaces != "" {
		text = fmt.Appendf(text, "Replaces: version %d, sha256:%s\n", t.Number-1, t.Replaces)
	}
	text = fmt.Appendf(text, "Bundle: sha256:%s\nParams: sha256:%s\nCharter: sha256:%s\n", t.Bundle, bundle.Digest([]byte(t.Params)), bundle.Digest([]byte(t.Charter)))
	if t.Checkpoints != "" {
		text = fmt.Appendf(text, "Checkpoints are signed by: %s\n", t.Checkpoints)
	}
	if t.Withdraws != 0 {
		text = fmt.Appendf(text, "Withdraws: the rules of version %d and later\n", t.Withdraws)
	}
	text = fmt.Appendf(text, "Proposed: %s\n", t.Proposed)
	if t.Note != "" {
		text = fmt.Appendf(text, "Proposer's note: %s\n", t.Note)
	}
	if t.Replay != "" {
		text = fmt.Appendf(text, "Proposer's replay: %s\n", t.Replay)
	}
	return text
}

// Digest names the change. It is the SHA-256 of its statement up to the last line.
func (t *Terms) Digest() string { return bundle.Digest(t.text()) }

// Statement is the text that signers sign, by EIP-191.
func (t *Terms) Statement() []byte { return append(t.text(), "Change: sha256:"+t.Digest()...) }

// Cancellation is the text with which one signer stops the change.
func (t *Terms) Cancellation() []byte {
	return fmt.Appendf(nil, "skep: cancel the change to version %d of the network %s\n\nInstance: %s\nChange: sha256:%s", t.Number, t.Network, t.Instance, t.Digest())
}

// Refuse returns a reason for which a change is not taken.
func Refuse(code, format string, args ...any) error {
	return &abi.Refusal{Status: http.StatusConflict, Code: code, Message: fmt.Sprintf(format, args...)}
}
