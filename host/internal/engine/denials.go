package engine

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// The latest denials are kept by code, so that routine ones at a cap do not push out a plugin's trying what it may not.
const denialsKept = 20

// Denied is something that the protocol asked of the host, and the charter or the ledger did not give.
type Denied struct {
	Entry   uint64 `json:"entry"`
	Time    uint64 `json:"time"` // Unix milliseconds
	Handler string `json:"handler"`
	Code    string `json:"code"`
	Message string `json:"message"`
}

// answerDenial hands a denial to the protocol, which may go on. Any other error ends the call.
func (a *attempt) answerDenial(err error) ([]byte, error) {
	denial, denied := errors.AsType[*abi.Denial](err)
	if !denied {
		return nil, err
	}
	alike := 0
	for _, earlier := range a.denials {
		if earlier.Code == denial.Code {
			alike++
		}
	}
	if denial.Code != abi.DeniedHeld && alike < denialsKept { // a hold is the operator's own doing
		a.denials = append(a.denials, denial)
	}
	return wire.Marshal(denial), nil
}

// keepDenials writes them into the call's entry whether it commits or not, so the protocol cannot hide one.
func (w *writer) keepDenials(entry *Entry, denials []*abi.Denial) error {
	for _, denial := range denials {
		count, err := store.Add(w.batch, store.AreaDenials+"#"+denial.Code, 1)
		if err != nil {
			return err
		}
		kept := Denied{w.head.Seq + 1, entry.Time, entry.Handler, denial.Code, denial.Message}
		w.batch.Put(store.AreaDenials+denial.Code+store.Number(count%denialsKept), store.Encode(kept))
		if denial.Code == abi.DeniedNotAllowed {
			w.warn.Do(func() { w.log.Warn("the host denied the protocol", "handler", entry.Handler, "why", denial.Message) })
		}
	}
	return nil
}

// Denials is how often the protocol has been denied.
type Denials struct {
	Counts map[string]uint64 `json:"counts"` // by code
	Latest []Denied          `json:"latest"` // newest first
}

// Denials returns the counts, and the latest of each code.
func (n *Network) Denials() (denials Denials, err error) {
	denials = Denials{map[string]uint64{}, []Denied{}}
	state := n.Snapshot()
	defer state.Discard()
	scanErr := state.Scan(store.Range{Prefix: store.AreaDenials}, func(key string, stored []byte) bool {
		if code, isCount := strings.CutPrefix(key, "#"); isCount {
			denials.Counts[code] = store.ParseNumber(string(stored))
			return true
		}
		var denied *Denied
		if denied, err = store.Decode[Denied](stored); err == nil {
			denials.Latest = append(denials.Latest, *denied)
		}
		return err == nil
	})
	slices.SortStableFunc(denials.Latest, func(a, b Denied) int { return cmp.Compare(b.Entry, a.Entry) })
	return denials, errors.Join(scanErr, err)
}
