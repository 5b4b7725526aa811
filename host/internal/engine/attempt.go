package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// maxWriteBytes bounds the values that one call writes. Its keys and small values are bound by [store.MaxStepWeight].
const maxWriteBytes = 8 << 20

// attempt is one run of a handler, and the host that the protocol sees during it.
// What it does depends only on the program, the header, the input, the state and the dossier.
type attempt struct {
	pureHost
	program *Program
	history change.History
	pinned  *pinnedRules
	header  abi.Header
	state   store.Reader
	batch   *store.Batch // nil in a query
	writes  store.Writer // the batch, or the way to it
	seq     uint64       // of the entry that it would become
	dossier *dossier
	book    effect.Book // as for batch
	consent effect.Consent

	refusal   *abi.Refusal
	denials   []*abi.Denial
	facts     []FactRecord
	rules     []RuleRecord
	ruleBytes ruleBytes
	published []abi.Publication
	ruleFuel  int64
	fuel      int64
	printed   []byte
}

func (n *Network) newAttempt(j *job, s *standing, state store.Reader, now int64) *attempt {
	program := cmp.Or(j.migrator, s.program)
	return &attempt{
		program: program, history: s.history, pinned: n.pinned, state: state, dossier: &j.dossier,
		header: abi.Header{Handler: j.Handler, Role: j.Role, Caller: j.Caller, Time: now, Version: program.Version.Number},
	}
}

var headerCodec = wire.For[abi.Header]()

// run returns the handler's reply, or its [*abi.Refusal], a [*Failure],
// [errMissing] or an error of the store's.
func (a *attempt) run(input []byte) (Reply, error) {
	a.module = protocolModule
	if a.header.Role == abi.RoleTimer && a.program.Handlers[a.header.Handler] != abi.KindTimer {
		return Reply{}, misuse("it has no handler for %q: %w", a.header.Handler, errNoHandler)
	}
	message := headerCodec.Append(make([]byte, 0, 256+len(input)), &a.header)
	result, err := a.program.protocol.call(append(append(message, '\n'), input...), a)
	a.fuel, a.printed = result.Fuel+a.ruleFuel, result.Log
	switch {
	case err != nil:
		return Reply{}, err
	case a.refusal != nil:
		return Reply{}, a.refusal
	case len(a.reply) == 0:
		return Reply{}, misuse("it neither replied nor refused")
	}
	return parseReply(a.reply, a.meta)
}

func parseReply(body, meta []byte) (Reply, error) {
	reply := Reply{Body: body}
	if len(meta) > 0 {
		if err := wire.Unmarshal(meta, &reply.Meta); err != nil {
			return Reply{}, misuse("the meta of its reply: %w", err)
		}
	}
	if status := reply.Meta.Status; status != 0 && (status < 200 || status > 202) && (status < 400 || status > 599) {
		return Reply{}, misuse("a reply's status must be from 200 to 202, or from 400 to 599")
	}
	return reply, nil
}

type hostFunction struct {
	call   func(a *attempt, x, y []byte) ([]byte, error)
	writes bool

	// outward is true of what reaches past the state, where a migration could not be undone.
	outward bool
}

var hostFunctions = map[string]hostFunction{
	abi.FuncRefuse:        {call: (*attempt).refuse},
	abi.FuncRule:          {call: (*attempt).rule},
	abi.FuncFacts:         {call: (*attempt).askFacts, outward: true},
	abi.FuncToolCheck:     {call: (*attempt).toolCheck},
	abi.FuncCalldata:      {call: (*attempt).calldata},
	abi.FuncStateGet:      {call: (*attempt).stateGet},
	abi.FuncStateScan:     {call: (*attempt).stateScan},
	abi.FuncLedgerBalance: {call: (*attempt).ledgerBalance},
	abi.FuncPauseGet:      {call: (*attempt).pauseGet},
	abi.FuncDeploymentGet: {call: (*attempt).deploymentGet},
	abi.FuncStatePut:      {call: (*attempt).statePut, writes: true},
	abi.FuncStateDelete:   {call: (*attempt).stateDelete, writes: true},
	abi.FuncSecretSet:     {call: (*attempt).secretSet, writes: true},
	abi.FuncTimerSet:      {call: (*attempt).timerSet, writes: true},
	abi.FuncTimerCancel:   {call: (*attempt).timerCancel, writes: true},
	abi.FuncLedgerPost:    {call: (*attempt).ledgerPost, writes: true, outward: true},
	abi.FuncLedgerReverse: {call: (*attempt).ledgerReverse, writes: true, outward: true},
	abi.FuncEffectRequest: {call: (*attempt).effectRequest, writes: true, outward: true},
	abi.FuncEffectCancel:  {call: (*attempt).effectCancel, writes: true, outward: true},
	abi.FuncEventPublish:  {call: (*attempt).eventPublish, writes: true, outward: true},
	abi.FuncSiteCommit:    {call: (*attempt).siteCommit, writes: true, outward: true},
	abi.FuncAccessSet:     {call: (*attempt).accessSet, writes: true, outward: true},
	abi.FuncPauseSet:      {call: (*attempt).pauseSet, writes: true, outward: true},
}

// Call implements [sandbox.Host]. x and y are the guest's memory, so whatever outlives the call is copied.
func (a *attempt) Call(name string, x, y []byte) ([]byte, error) {
	function, stateful := hostFunctions[name]
	switch {
	case !stateful:
		return a.pureHost.Call(name, x, y)
	case function.outward && a.header.Role == abi.RoleMigration:
		return nil, misuse("a migration may not call %s", name)
	case !function.writes:
		return function.call(a, x, y)
	case a.batch == nil:
		return nil, misuse("the query %s called %s; register it as a command", a.header.Handler, name)
	}
	answer, err := function.call(a, x, y)
	if size := a.batch.StepSize(); size.Weight > store.MaxStepWeight || size.Bytes > maxWriteBytes {
		return nil, misuse("it wrote more than one call may; do the work in steps, from a timer")
	}
	return answer, err
}

// argument decodes a copy of what the guest passed, since decoded strings point into their text.
func argument[T any](function string, text []byte) (*T, error) {
	value := new(T)
	if err := wire.Unmarshal([]byte(string(text)), value); err != nil {
		return nil, misuse("%s: %w", function, err)
	}
	return value, nil
}

func (a *attempt) refuse(text, _ []byte) (_ []byte, err error) {
	const maxRefusalBytes = 64 << 10
	if len(text) > maxRefusalBytes {
		return nil, misuse("its refusal is larger than %d KiB", maxRefusalBytes>>10)
	}
	if a.refusal, err = argument[abi.Refusal](abi.FuncRefuse, text); err != nil {
		return nil, err
	}
	if a.refusal.Status == 0 {
		a.refusal.Status = 400
	}
	if a.refusal.Code == "" || a.refusal.Status < 400 || a.refusal.Status > 599 {
		return nil, misuse("a refusal needs a code, and a status from 400 to 599")
	}
	return nil, nil
}

func (a *attempt) rule(slot, input []byte) ([]byte, error) {
	rule, name, err := a.findRule(string(slot))
	if err != nil {
		return nil, err
	}
	if err := a.ruleBytes.take(rule, input); err != nil {
		return nil, err
	}
	record := RuleRecord{Slot: name, Input: []byte(string(input))}
	if i := slices.IndexFunc(a.dossier.runs, record.hasInputOf); i >= 0 {
		record = a.dossier.runs[i]
	} else if rule.slot.Heavy {
		record.Output, err = a.dossier.heavyRule(fmt.Sprint(a.header.Version, " ", name), rule, record.Input)
	} else {
		record.Output, err = a.lightRule(rule, record.Input)
	}
	if broken, ok := errors.AsType[*ContractError](err); ok {
		return nil, misuse("%w", broken)
	} else if err := a.ruleBytes.take(rule, record.Output); err != nil {
		return nil, err
	}
	a.rules = append(a.rules, record)
	return record.Output, err
}

func (a *attempt) lightRule(rule *Rule, input []byte) ([]byte, error) {
	// Without a common limit, a loop of rule calls could hold the writer for the product of the two.
	if a.ruleFuel > a.program.protocol.limits.Fuel {
		return nil, misuse("its rules together have used more fuel than it may itself")
	}
	output, result, err := rule.Run(input)
	a.ruleFuel += result.Fuel
	return output, err
}
