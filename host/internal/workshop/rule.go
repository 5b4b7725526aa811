package workshop

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// looseLimits are for a module that is run in no slot: the most that any slot can have.
var looseLimits = bundle.Limits{Fuel: 5_000_000_000, MemoryMiB: 512}

// RuleRun is what came of running a rule once.
type RuleRun struct {
	Output  json.RawMessage `json:"output"`
	Fuel    int64           `json:"fuel"`
	Printed string          `json:"printed,omitempty"`
}

// trial is a rule with all that a network would run it under.
type trial struct {
	name  string
	wasm  []byte
	slot  bundle.Slot
	guard *policy.Guard
	setup abi.Setup

	manifest *bundle.Manifest // nil if it is run in no slot
}

// RunRule runs the module in wasmFile, or else the one in the slot, which is
// written NETWORK/SLOT. The slot, if named, brings its contract, limits, guard
// and default params. A "params" field of the input is laid over those.
func (w *Workshop) RunRule(ctx context.Context, slot, wasmFile string, input []byte) (RuleRun, error) {
	value, err := jsontree.Parse(bytes.TrimPrefix(input, []byte("\uFEFF")))
	if err != nil {
		return RuleRun{}, fmt.Errorf("the input is not JSON in UTF-8: %w", err)
	}
	object, _ := value.(jsontree.Object)
	params, isObject := object["params"].(jsontree.Object)
	if object["params"] != nil && !isObject {
		return RuleRun{}, errors.New("params: must be an object")
	}
	delete(object, "params")

	t := &trial{name: filepath.Base(wasmFile), slot: bundle.Slot{Limits: looseLimits}}
	t.setup = abi.Setup{Params: jsontree.Canonical(jsontree.Merge(nil, params)), Constants: wire.Raw("{}")}
	if wasmFile != "" {
		if t.wasm, err = bundle.ReadFile(wasmFile); err != nil {
			return RuleRun{}, err
		}
	}
	if slot != "" {
		if t, err = w.trialIn(ctx, slot, t.wasm, params); err != nil {
			return RuleRun{}, err
		}
	}
	rule, err := engine.StartRule(w.Runtime, t.name, t.wasm, t.slot, t.guard, t.setup)
	if err != nil {
		return RuleRun{}, engine.WithStack(err)
	}
	defer rule.Close()
	if t.manifest != nil {
		if err := rule.CheckShapes(t.manifest, t.name); err != nil {
			return RuleRun{}, err
		}
	}
	output, result, err := rule.Run(jsontree.Canonical(value))
	return RuleRun{output, result.Fuel, string(result.Log)}, engine.WithStack(err)
}

// trialIn puts wasm in the slot. If it is nil, the slot keeps its own module.
func (w *Workshop) trialIn(ctx context.Context, slot string, wasm []byte, overrides jsontree.Object) (*trial, error) {
	cut := strings.LastIndexByte(slot, '/')
	if cut < 0 {
		return nil, fmt.Errorf("%q is neither NETWORK/SLOT nor a .wasm file", slot)
	}
	found, err := w.Find(ctx, slot[:cut])
	if err != nil {
		return nil, err
	}
	t := &trial{name: slot[cut+1:], setup: abi.Setup{Constants: wire.Raw(found.Manifest.Constants)}, manifest: &found.Manifest}
	if t.slot, err = found.Slot(t.name); err != nil {
		return nil, err
	}
	if wasm != nil {
		found.Files[bundle.FileRule(t.name)] = wasm
	}
	if err := policy.Admit(found.Bundle); err != nil {
		return nil, err
	}
	charter, err := found.parseCharter()
	if err != nil {
		return nil, err
	}
	t.wasm, t.guard = found.Files[bundle.FileRule(t.name)], charter.Guards[t.name]
	t.setup.Params, err = found.Params(overrides)
	return t, err
}
