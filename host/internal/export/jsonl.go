package export

import (
	"bufio"
	"encoding/hex"
	"encoding/json"
	"io"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// line is an entry for tools that want every line to have the same fields of the same types. So
// whatever has the bundle's own shape is JSON as text, and an amount is text because it may pass 2^64.
type line struct {
	Seq     uint64   `json:"seq"`
	Time    string   `json:"time"`
	Role    abi.Role `json:"role"`
	Handler string   `json:"handler"`
	Caller  string   `json:"caller"`
	Outcome string   `json:"outcome"` // "ok", or a refusal's code
	Input   string   `json:"input"`
	Reply   string   `json:"reply"` // or the refusal
	Failure string   `json:"failure"`
	Fuel    uint64   `json:"fuel"`
	Hash    string   `json:"hash"`

	Facts  []factLine  `json:"facts"`
	Rules  []ruleLine  `json:"rules"`
	Paid   []paidLine  `json:"paid"`
	Events []eventLine `json:"events"`
	Writes []writeLine `json:"writes"`
}

type (
	factLine struct {
		Kind   string `json:"kind"`
		Args   string `json:"args"`
		Answer string `json:"answer"`
	}
	ruleLine struct {
		Slot   string `json:"slot"`
		Input  string `json:"input"`
		Output string `json:"output"`
	}
	paidLine struct {
		Agent  string `json:"agent"`
		Asset  string `json:"asset"`
		Amount string `json:"amount"`
	}
	eventLine struct {
		Topic string `json:"topic"`
		Type  string `json:"type"`
		Data  string `json:"data"`
	}
	// writeLine has a key with Go's escapes, and a value as it is if it is JSON, and otherwise in hex.
	writeLine struct {
		Key     string `json:"key"`
		Value   string `json:"value"`
		Deleted bool   `json:"deleted"`
	}
)

// WriteLines writes each entry as a line of JSON.
func (r *Reader) WriteLines(to io.Writer) error {
	buffered := bufio.NewWriter(to)
	lines := json.NewEncoder(buffered)
	lines.SetEscapeHTML(false)
	if err := r.Each(func(e *engine.Entry) error { return lines.Encode(lineOf(e, r.Head.Hash)) }); err != nil {
		return err
	}
	return buffered.Flush()
}

func lineOf(e *engine.Entry, hash engine.Hash) line {
	l := line{
		Seq: e.Seq, Time: change.Timestamp(time.UnixMilli(int64(e.Time))), Role: e.Role, Handler: e.Handler, Caller: e.Caller,
		Outcome: "ok", Input: string(e.Input), Reply: string(e.Reply), Failure: e.Failure, Fuel: e.Fuel, Hash: hex.EncodeToString(hash[:]),
		Facts: []factLine{}, Rules: []ruleLine{}, Paid: []paidLine{}, Events: []eventLine{}, Writes: []writeLine{},
	}
	if refusal := new(abi.Refusal); len(e.Refusal) > 0 && json.Unmarshal(e.Refusal, refusal) == nil {
		l.Outcome, l.Reply = refusal.Code, string(e.Refusal)
	}
	for _, fact := range e.Facts {
		l.Facts = append(l.Facts, factLine{fact.Kind, string(fact.Args), string(fact.Answer)})
	}
	for _, run := range e.Rules {
		l.Rules = append(l.Rules, ruleLine{run.Slot, string(run.Input), string(run.Output)})
	}
	for _, gain := range ledger.Gains(e.Writes) {
		l.Paid = append(l.Paid, paidLine{gain.Wallet, gain.Asset, gain.Amount.String()})
	}
	for _, event := range e.Published {
		l.Events = append(l.Events, eventLine{event.Topic, event.Type, string(event.Data)})
	}
	for _, w := range e.Writes {
		quoted, value := strconv.QuoteToASCII(w.Key), string(w.Value)
		if len(w.Value) > 0 && (!json.Valid(w.Value) || !utf8.Valid(w.Value)) {
			value = "0x" + hex.EncodeToString(w.Value)
		}
		l.Writes = append(l.Writes, writeLine{quoted[1 : len(quoted)-1], value, w.Deleted})
	}
	return l
}
