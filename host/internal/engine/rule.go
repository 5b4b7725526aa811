package engine

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Rule is a pure module, held to the contract of its slot and the charter's guard.
type Rule struct {
	module *module
	slot   bundle.Slot
	guard  *policy.Guard
	turns  chan struct{} // for heavy runs, which nothing else holds to a number
}

// maxParallelHeavyRuns leaves a core to the writer.
var maxParallelHeavyRuns = min(2, max(runtime.GOMAXPROCS(0)-1, 1))

// What one call's rules may be given and give back, all of which is journaled.
const (
	maxLightRuleBytes = 8 << 20
	maxHeavyRuleBytes = 80 << 20 // 200,000 rows of 400 bytes
)

func (r *Rule) maxBytes() int {
	if r.slot.Heavy {
		return maxHeavyRuleBytes
	}
	return maxLightRuleBytes
}

// ruleBytes counts one call's towards those limits.
type ruleBytes struct{ light, heavy int }

func (b *ruleBytes) take(rule *Rule, text []byte) error {
	taken, kind := &b.light, "light"
	if rule.slot.Heavy {
		taken, kind = &b.heavy, "heavy"
	}
	if *taken += len(text); *taken > rule.maxBytes() {
		return misuse("the inputs and outputs of its %s rules come to more than %d MiB", kind, rule.maxBytes()>>20)
	}
	return nil
}

// StartRule makes a rule ready to run. The slot's schemas and the guard may be nil.
func StartRule(runtime *sandbox.Runtime, name string, wasm []byte, slot bundle.Slot, guard *policy.Guard, setup abi.Setup) (*Rule, error) {
	return startRule(runtime, name, wasm, slot, guard, setup, nil)
}

// StartRuleOf is [StartRule] for what fills one of a bundle's slots.
func StartRuleOf(runtime *sandbox.Runtime, b *bundle.Bundle, slot string, params []byte, guard *policy.Guard) (*Rule, error) {
	return StartRule(runtime, slot, b.Files[bundle.FileRule(slot)], b.Manifest.Rules[slot], guard, setupOf(b, params))
}

func startRule(runtime *sandbox.Runtime, name string, wasm []byte, slot bundle.Slot, guard *policy.Guard, setup abi.Setup, like *Rule) (*Rule, error) {
	started, err := startModule(runtime, "rule "+name, wasm, slot.Limits, setup, cmp.Or(like, new(Rule)).module)
	if err != nil {
		return nil, err
	}
	return &Rule{started, slot, guard, make(chan struct{}, maxParallelHeavyRuns)}, nil
}

// Close frees the rule's memory.
func (r *Rule) Close() error { return r.module.close() }

// Run returns the rule's output in canonical form, so that what is checked is
// exactly what the protocol reads. A fault of the rule's is a [*Failure].
func (r *Rule) Run(input []byte) ([]byte, sandbox.Result, error) {
	asked, err := conform(input, r.slot.Input)
	if err != nil {
		return nil, sandbox.Result{}, &ContractError{r.module.name, err}
	}
	host := &pureHost{module: r.module.name, maxReply: r.maxBytes()}
	result, err := r.module.call(jsontree.Canonical(asked), host)
	if err != nil {
		return nil, result, err
	}
	output, err := conform(host.reply, r.slot.Output)
	if err != nil {
		err = fmt.Errorf("its output breaks the slot's contract: %w", err)
	} else if r.guard != nil {
		err = r.guard.Check(asked, output)
	}
	if err != nil {
		return nil, result, &Failure{r.module.name, err}
	}
	return jsontree.Canonical(output), result, nil
}

// ContractError is the fault of whoever gave a rule its input.
type ContractError struct {
	Rule  string
	Cause error
}

func (e *ContractError) Error() string {
	return "the input of " + e.Rule + " breaks the slot's contract: " + e.Cause.Error()
}

func conform(text []byte, contract *bundle.Schema) (any, error) {
	value, err := jsontree.Parse(text)
	if err == nil && contract != nil {
		err = contract.Validate(value)
	}
	return value, err
}
