package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/schema"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// shapeCheck holds the types that modules say they were compiled with against
// a manifest. It finds honest mistakes early. A module can lie, so every value is still checked when it runs.
type shapeCheck struct {
	schema.Comparison
	manifest          *bundle.Manifest
	params, constants schema.Contract
}

func newShapeCheck(manifest *bundle.Manifest) (*shapeCheck, error) {
	constants, err := jsontree.Parse(manifest.Constants)
	if err != nil {
		return nil, fmt.Errorf("constants: %w", err)
	}
	return &shapeCheck{
		manifest:  manifest,
		params:    schema.Contract{Name: "params", Schema: manifest.Params.Schema},
		constants: schema.Contract{Name: "constants", Schema: schema.Exactly(constants)},
	}, nil
}

// CheckShapes refuses a rule whose types do not fit a slot of the manifest.
func (r *Rule) CheckShapes(manifest *bundle.Manifest, slot string) error {
	check, err := newShapeCheck(manifest)
	if err != nil {
		return err
	}
	check.rule(r.module, slot)
	return check.Err()
}

// shapes returns nil if the module gave none.
func (m *module) shapes() (*abi.Shapes, error) {
	text, shapes := m.description.Shapes, new(abi.Shapes)
	if text == nil {
		return nil, nil
	}
	if len(text) > abi.MaxShapesBytes {
		return nil, fmt.Errorf("its shapes take more than %d KiB; leave a part of its largest types as raw JSON", abi.MaxShapesBytes>>10)
	}
	if err := wire.Unmarshal(text, shapes); err != nil {
		return nil, fmt.Errorf("its shapes are malformed: %.300w", err)
	}
	return shapes, nil
}

// Replies returns the shape of what each handler answers, as far as the protocol has said.
func (p *Program) Replies() map[string]wire.Shape {
	shapes, _ := p.protocol.shapes() // what cannot be read says nothing
	return cmp.Or(shapes, new(abi.Shapes)).Replies
}

// open checks what every module has, and returns the rest. It returns nil if the module gave no shapes that can be read.
func (c *shapeCheck) open(m *module) *abi.Shapes {
	shapes, err := m.shapes()
	if err != nil {
		c.Refuse(m.name, "%v", err)
	}
	if shapes == nil {
		return nil
	}
	for _, shape := range shapes.Params {
		c.Reads(m.name+": params", shape, c.params)
	}
	for _, shape := range shapes.Constants {
		c.Reads(m.name+": constants", shape, c.constants)
	}
	return shapes
}

func (c *shapeCheck) rule(m *module, slot string) {
	shapes := c.open(m)
	if shapes == nil {
		return
	}
	if shapes.Rule == nil {
		c.Refuse(m.name, "the module registers no rule; in Go, call sdk.Rule from init")
		return
	}
	input, output := c.contractsOf(slot)
	c.Reads(m.name+": input", shapes.Rule.Input, input)
	c.Writes(m.name+": output", shapes.Rule.Output, output)
}

func (c *shapeCheck) protocol(m *module) {
	shapes := c.open(m)
	if shapes == nil {
		return
	}
	for _, use := range shapes.Slots {
		if _, declared := c.manifest.Rules[use.Slot]; !declared {
			c.Refuse(m.name+": slot "+use.Slot, "is not among the manifest's rules")
			continue
		}
		input, output := c.contractsOf(use.Slot)
		c.Writes(m.name+": slot "+use.Slot+": input", use.Input, input)
		c.Reads(m.name+": slot "+use.Slot+": output", use.Output, output)
	}
	inputs := inputsByHandler(c.manifest)
	for _, handler := range slices.Sorted(maps.Keys(inputs)) {
		c.Reads(m.name+": handler "+handler+": input", shapes.Inputs[handler], inputs[handler]...)
	}
}

func (c *shapeCheck) contractsOf(name string) (input, output schema.Contract) {
	slot := c.manifest.Rules[name]
	return schema.Contract{Name: "rules." + name + ".input", Schema: slot.Input.Schema},
		schema.Contract{Name: "rules." + name + ".output", Schema: slot.Output.Schema}
}

// inputsByHandler returns, for each handler, the input of every endpoint that leads to it.
func inputsByHandler(manifest *bundle.Manifest) map[string][]schema.Contract {
	inputs := map[string][]schema.Contract{}
	add := func(name string, endpoint bundle.Endpoint, pathParameters ...string) {
		input := schema.Contract{Name: name, Schema: schema.AnyObject(pathParameters...)}
		if endpoint.Input != nil {
			input = schema.Contract{Name: name + ".input", Schema: endpoint.Input.Schema}
		}
		if endpoint.Actions == nil {
			inputs[endpoint.Handler] = append(inputs[endpoint.Handler], input)
			return
		}
		for _, action := range slices.Sorted(maps.Keys(endpoint.Actions.Handlers)) {
			handler := endpoint.Actions.Handlers[action]
			input.Tag, input.Value = endpoint.Actions.Field, action
			inputs[handler] = append(inputs[handler], input)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(manifest.Tools)) {
		add("tools."+name, manifest.Tools[name])
	}
	for _, name := range slices.Sorted(maps.Keys(manifest.Routes)) {
		add(fmt.Sprintf("routes.%q", name), manifest.Routes[name], bundle.PathParameters(name)...)
	}
	return inputs
}
