// Package lab runs an exported history again: as it was, to verify it, or under other rules, to see who gains.
// It needs no server, chain or key, and runs calls on the engine of the live host.
package lab

import (
	"math/big"
	"time"
)

// Result is what came of running a history under one variant. Amounts are in base units.
type Result struct {
	Network string
	Rules   []string // that were replaced, as SLOT=FILE
	Params  []string // that were set, as KEY=VALUE

	// Rescored means that only rules ran, on their recorded inputs. Amounts are then what the rules
	// said, before any cap, and nothing had a knock-on effect.
	Rescored bool

	From, To time.Time
	Entries  uint64 // of the journal
	Diverged uint64 // calls, or runs of a rule, whose outcome changed

	UnknownFacts uint64   // distinct facts that were wanted and that history lacks; each was answered as unavailable
	FirstUnknown []string // a few of them

	Failures     uint64 // calls that trapped, or broke a contract or a guard, and had not before
	FirstFailure string

	Decimals map[string]int64 // by asset
	Agents   []*Agent         // by asset, then address
	Hours    []Hour           // in which anything was paid, by asset, then time
}

// Agent is what one wallet was paid of one asset, less what was reversed and what it paid in.
type Agent struct {
	Address, Asset string
	Before, After  *big.Int

	// Differences has [MostDifferences] of the DifferenceCount there are, in the order of time. The largest
	// are kept, but first those by a rule: under a cap, many of the others only move a payment in time.
	Differences     []Difference
	DifferenceCount uint64
}

// MostDifferences is how many are kept for an agent.
const MostDifferences = 25

// Difference is one call that paid an agent otherwise.
type Difference struct {
	Entry         uint64 // of the journal; 0 for a timer that fired only in the replay
	Time          time.Time
	Handler       string
	Before, After *big.Int
	ByRule        bool   // the same payments were made, and a rule answered otherwise
	Why           string // such as a rule's input with its two outputs. It may quote agents' text

	gain *big.Int
}

// Hour is what all wallets together were paid of one asset in it.
type Hour struct {
	Asset         string
	Start         time.Time
	Before, After *big.Int
}
