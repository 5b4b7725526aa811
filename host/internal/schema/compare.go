package schema

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	// maxSteps bounds a whole Comparison. Unions multiply, so the sizes of its two sides do not.
	maxSteps   = 2_000_000
	maxMisfits = 20
)

// A Comparison holds the shapes of modules' types against the schemas of a
// manifest, and gathers the misfits. Neither side need be trusted.
//
// It is about types and fields. Patterns, lengths, enums and the range of what
// is written depend on values, and are left to [Schema.Validate].
type Comparison struct {
	steps   int
	misfits []string
	stopped bool
}

// A Contract is a schema as a [Comparison] needs it.
type Contract struct {
	Name   string // where the manifest has it
	Schema *Schema

	// If Tag is set, only the branches in which that field can be Value count.
	Tag, Value string
}

// Exactly returns the schema that allows one value.
func Exactly(value any) *Schema { return &Schema{&node{allowed: []any{value}}} }

// AnyObject returns the schema of an object of which nothing is known but that some fields are strings.
func AnyObject(stringFields ...string) *Schema {
	n := &node{Type: typeObject, Properties: map[string]*node{}, AdditionalProperties: &additional{&node{}}}
	for _, name := range stringFields {
		n.Properties[name] = &node{Type: typeString}
	}
	n.names = stringFields
	return &Schema{n}
}

// Reads checks that shape can hold all that any of the contracts allows, and
// that each of its fields is in at least one of them. Misfits start with subject.
func (c *Comparison) Reads(subject string, shape wire.Shape, contracts ...Contract) {
	c.compare(c.read, subject, shape, contracts...)
}

// Writes checks that the contract takes every field and type that shape can write, and needs no other.
func (c *Comparison) Writes(subject string, shape wire.Shape, contract Contract) {
	c.compare(c.write, subject, shape, contract)
}

// Refuse records a misfit that the caller has found.
func (c *Comparison) Refuse(subject, format string, args ...any) {
	if c.stopped {
		return
	}
	if c.stopped = len(c.misfits) == maxMisfits; c.stopped {
		c.misfits = append(c.misfits, "and more")
	} else {
		c.misfits = append(c.misfits, clip(subject, maxExpectedBytes)+": "+fmt.Sprintf(format, args...))
	}
}

// Err returns nil, or the misfits with a line for each.
func (c *Comparison) Err() error {
	if c.misfits == nil {
		return nil
	}
	return errors.New("a module's types do not fit the manifest; change the one or the other:\n  " + strings.Join(c.misfits, "\n  "))
}

// outOfSteps is the panic that leaves a comparison from any depth.
type outOfSteps struct{}

func (c *Comparison) spend(steps int) {
	if c.steps += steps; c.steps > maxSteps {
		panic(outOfSteps{})
	}
}

func (c *Comparison) compare(walk func(path, *wire.Shape, []choice), subject string, shape wire.Shape, contracts ...Contract) {
	if c.stopped {
		return
	}
	defer func() {
		if cause := recover(); cause == (outOfSteps{}) {
			c.Refuse(subject, "is too intricate to compare with its schema; use fewer unions, or leave a part as raw JSON")
			c.stopped = true
		} else if cause != nil {
			panic(cause)
		}
	}()
	var choices []choice
	for _, contract := range contracts {
		all := c.choices(contract.Name, contract.Schema.root)
		choices = append(choices, filter(all, func(ch choice) bool { return contract.Tag == "" || c.canBe(ch, contract.Tag, contract.Value) })...)
	}
	walk(path{subject}, &shape, choices)
}

// A path is a subject and the keys that lead from it to a part of a shape. "*" is any item or value.
type path []string

func (p path) to(key string) path { return append(slices.Clip(p), key) }

func (c *Comparison) misfit(at path, format string, args ...any) {
	steps := []string{at[0]}
	for _, key := range at[1:] {
		steps = append(steps, clip(key, maxEchoBytes))
	}
	c.Refuse(strings.Join(steps, "."), format, args...)
	if c.stopped {
		c.spend(maxSteps) // nothing more will be told
	}
}

// nameOf returns what the module's author calls a type.
func nameOf(shape *wire.Shape) string { return clip(cmp.Or(shape.Name, shape.Type), maxEchoBytes) }

// listChoices lists what describe says of the choices, each thing once.
func listChoices(choices []choice, separator string, describe func(choice) string) string {
	var all []string
	for _, ch := range choices {
		all = append(all, describe(ch))
	}
	return listSorted(all, separator)
}

func listSorted(words []string, separator string) string {
	slices.Sort(words)
	return list(slices.Compact(words), separator, func(word string) string { return word })
}

func contractsOf(choices []choice) string {
	return listChoices(choices, " or ", func(ch choice) string { return ch.contract })
}

// noSuchField ends a sentence about a key that none of the choices has.
func (c *Comparison) noSuchField(choices []choice) string {
	var names []string
	for _, ch := range choices {
		for _, n := range ch.nodes {
			c.spend(1 + len(n.names))
			names = append(names, n.names...)
		}
	}
	return fmt.Sprintf("there is no such field in %s, which has %s", contractsOf(choices), cmp.Or(listSorted(names, ", "), "none by name"))
}
