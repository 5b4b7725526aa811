package engine

import (
	"crypto/sha256"
	"errors"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Hash is the SHA-256 of an entry as it is stored.
type Hash = [sha256.Size]byte

// Entry is one link of the journal: a command, a report or a change, with all that went
// into it and all that came of it.
type Entry struct {
	Seq      uint64 // from 1
	Previous Hash
	Time     uint64 // Unix milliseconds, never less than the entry's before

	Role    abi.Role
	Handler string
	Caller  string
	Input   []byte
	Seed    []byte

	IdempotencyKey string

	Facts []FactRecord
	Rules []RuleRecord

	Reply, ReplyMeta []byte
	Refusal          []byte // JSON of the abi.Refusal, if that is how it ended
	Failure          string // the cause, if a plugin failed
	Exhausted        bool   // by running out of fuel, or of rounds of fetching
	Writes           []store.Write

	// Fuel means something only beside the version of the meter that counted it.
	Fuel, Meter uint64

	Published []abi.Publication // kept nowhere else
}

// The roles of entries in which no plugin ran.
const (
	RoleChange abi.Role = "change" // a step in the life of a change, which the handler names
	RoleHost   abi.Role = "host"   // an effect.Report or a pause, likewise
)

// IsCall reports that a plugin ran.
func (e *Entry) IsCall() bool { return e.Role != RoleChange && e.Role != RoleHost }

// isRequest reports that it came in by a tool or a route.
func (e *Entry) isRequest() bool {
	return e.Role == abi.RolePublic || e.Role == abi.RoleWallet || e.Role == abi.RoleOperator
}

// FactRecord is a fact that a call used.
type FactRecord struct {
	Kind         string
	Args, Answer []byte
}

// RuleRecord is one run of a rule. It has no output if the rule failed.
type RuleRecord struct {
	Slot          string
	Input, Output []byte
}

func (r RuleRecord) hasInputOf(other RuleRecord) bool {
	return r.Slot == other.Slot && string(r.Input) == string(other.Input)
}

// answer returns what the entry's caller was told.
func (e *Entry) answer() (Reply, error) {
	if len(e.Refusal) == 0 {
		return parseReply(e.Reply, e.ReplyMeta)
	}
	refusal := new(abi.Refusal)
	if err := wire.Unmarshal(e.Refusal, refusal); err != nil {
		return Reply{}, err
	}
	return Reply{}, refusal
}

// Head is the newest entry of a journal.
type Head struct {
	Seq  uint64
	Hash Hash
	Time int64
}

func journalKey(seq uint64) string { return store.AreaJournal + store.Number(seq) }

// append ends the batch's current step and records it as the next entry.
func (h *Head) append(batch *store.Batch, entry *Entry) {
	entry.Seq, entry.Previous, entry.Writes = h.Seq+1, h.Hash, batch.EndStep()
	encoded := store.Encode(entry)
	batch.Put(journalKey(entry.Seq), encoded)
	batch.EndStep()
	*h = Head{entry.Seq, sha256.Sum256(encoded), int64(entry.Time)}
}

func readHead(state store.Reader) (head Head, err error) {
	scanErr := state.Scan(store.Range{Prefix: store.AreaJournal, Descending: true}, func(_ string, stored []byte) bool {
		var entry *Entry
		if entry, err = store.Decode[Entry](stored); err == nil {
			head = Head{entry.Seq, sha256.Sum256(stored), int64(entry.Time)}
		}
		return false
	})
	return head, errors.Join(scanErr, err)
}
