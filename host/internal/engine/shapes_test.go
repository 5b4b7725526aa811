package engine

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const shapedManifest = `{
	"params": {"type": "object", "properties": {"N": {"type": "integer"}}},
	"constants": {"S": "text"},
	"rules": {"count": {
		"input": {"type": "object", "properties": {"S": {"type": "string"}}, "required": ["S"]},
		"output": {"type": "object", "properties": {"N": {"type": "integer"}}, "additionalProperties": false}
	}},
	"tools": {
		"first": {"handler": "shared", "input": {"type": "object", "properties": {"N": {"type": "integer"}}}},
		"second": {"handler": "shared", "input": {"type": "object", "properties": {"S": {"type": "string"}}}},
		"talk": {"actions": {"field": "do", "handlers": {"add": "add", "say": "say"}}, "input": {"type": "object", "anyOf": [
			{"properties": {"do": {"const": "add"}, "N": {"type": "integer"}}},
			{"properties": {"do": {"const": "say"}, "N": {"type": "string"}, "S": {"type": "string"}}}
		]}}
	},
	"routes": {"POST /loose": {"handler": "loose"}, "GET /item/{N}": {"handler": "item"}}
}`

var (
	numberShape = wire.For[struct{ N int }]().Shape()
	textShape   = wire.For[struct{ S string }]().Shape()
	bothShape   = wire.For[struct {
		N int
		S string
	}]().Shape()
	fittingRule = wire.Marshal(abi.Shapes{Rule: &abi.Signature{Input: textShape, Output: numberShape}})
)

// describedProgram has modules that can be compared with its manifest, but not run.
func describedProgram(t *testing.T, protocol, rule wire.Raw) *Program {
	described := func(name string, shapes wire.Raw) *module {
		return &module{name: name, digest: bundle.Digest(shapes), description: abi.Description{Shapes: shapes}}
	}
	p := &Program{protocol: described("protocol", protocol), rules: map[string]*Rule{"count": {module: described("rule count", rule)}}}
	if err := json.Unmarshal([]byte(shapedManifest), &p.Manifest); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestARehearsalHoldsEachTypeToItsSchema(t *testing.T) {
	handler := func(name string, input wire.Shape) wire.Raw {
		return wire.Marshal(abi.Shapes{Inputs: map[string]wire.Shape{name: input}})
	}
	slot := func(name string, input, output wire.Shape) wire.Raw {
		return wire.Marshal(abi.Shapes{Slots: []abi.Signature{{Slot: name, Input: input, Output: output}}})
	}
	for _, test := range []struct {
		protocol, rule wire.Raw
		misfit         string
	}{
		{},
		{protocol: slot("count", textShape, numberShape), rule: fittingRule},
		{protocol: wire.Marshal(abi.Shapes{Params: []wire.Shape{numberShape}, Constants: []wire.Shape{textShape}})},
		{protocol: handler("shared", bothShape)},
		{protocol: handler("add", numberShape)},
		{protocol: handler("loose", bothShape)},
		{protocol: handler("item", textShape)},

		{protocol: wire.Marshal(abi.Shapes{Params: []wire.Shape{numberShape, textShape}}), misfit: "protocol: params.S: is read as string, but there is no such field in params"},
		{protocol: wire.Marshal(abi.Shapes{Constants: []wire.Shape{numberShape}}), misfit: "protocol: constants.N: is read as int"},
		{protocol: slot("count", numberShape, numberShape), misfit: "protocol: slot count: input.S: is required by rules.count.input"},
		{protocol: slot("count", textShape, textShape), misfit: "protocol: slot count: output.S: is read as string"},
		{protocol: slot("cuont", textShape, numberShape), misfit: "protocol: slot cuont: is not among the manifest's rules"},
		{protocol: handler("shared", wire.For[struct{ B bool }]().Shape()), misfit: "in tools.first.input or tools.second.input, which has N, S"},
		{protocol: handler("add", textShape), misfit: "protocol: handler add: input.S: is read as string, but there is no such field"},
		{protocol: handler("say", numberShape), misfit: "input.N: is read as int, but tools.talk.input allows a string"},
		{protocol: handler("item", numberShape), misfit: `input.N: is read as int, but routes."GET /item/{N}" allows a string`},

		{rule: wire.Marshal(abi.Shapes{Rule: &abi.Signature{Input: numberShape}}), misfit: "rule count: input.N: is read as int"},
		{rule: wire.Marshal(abi.Shapes{Rule: &abi.Signature{Output: bothShape}}), misfit: "rule count: output.S: is written as string"},
		{rule: wire.Raw(`{}`), misfit: "rule count: the module registers no rule"},
		{rule: wire.Raw(`{"rule":{"input":{"bits":1e9}}}`), misfit: "rule count: its shapes are malformed: rule.input.bits"},
		{rule: wire.Raw(`{}` + strings.Repeat(" ", abi.MaxShapesBytes)), misfit: "rule count: its shapes take more than 512 KiB"},
	} {
		err := describedProgram(t, test.protocol, test.rule).Rehearse(nil)
		if (err == nil) != (test.misfit == "") || err != nil && !strings.Contains(err.Error(), test.misfit) {
			t.Errorf("%s%.300s\ngot  %v\nwant %s", test.protocol, test.rule, err, test.misfit)
		}
	}
}

func TestARehearsalJudgesOnlyWhatHasChanged(t *testing.T) {
	noRule := wire.Raw(`{}`)
	inForce := describedProgram(t, nil, noRule)
	if err := describedProgram(t, nil, noRule).Rehearse(inForce); err != nil {
		t.Errorf("the module in force holds up a change of something else: %v", err)
	}
	if describedProgram(t, nil, noRule).Rehearse(describedProgram(t, nil, fittingRule)) == nil {
		t.Error("a new module is not judged")
	}
	redeclared := describedProgram(t, nil, noRule)
	if redeclared.Manifest.Version = "2"; redeclared.Rehearse(inForce) == nil {
		t.Error("an old module is not judged by a new manifest")
	}
}
