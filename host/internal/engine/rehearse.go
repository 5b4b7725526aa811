package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Rehearse refuses a program whose modules do not fit their contracts: by their types, or on their slots' examples.
// What is as it was in earlier, which may be nil, is not judged again: a new guard must be able to stop the rule in force.
func (p *Program) Rehearse(earlier *Program) error {
	if earlier == nil || !sameJSON(earlier.Manifest, p.Manifest) {
		earlier = new(Program)
	}
	check, err := newShapeCheck(p.Manifest)
	if err != nil {
		return err
	}
	if earlier.protocol == nil || earlier.protocol.digest != p.protocol.digest {
		check.protocol(p.protocol)
	}
	var untried []string
	for _, slot := range slices.Sorted(maps.Keys(p.rules)) {
		isNew := earlier.rules[slot] == nil || earlier.rules[slot].module.digest != p.rules[slot].module.digest
		if isNew {
			check.rule(p.rules[slot].module, slot)
		}
		if isNew || !bytes.Equal(earlier.setup.Params, p.setup.Params) {
			untried = append(untried, slot)
		}
	}
	if err := check.Err(); err != nil {
		return err
	}
	for _, slot := range untried {
		if err := p.rules[slot].tryExamples(slot); err != nil {
			return err
		}
	}
	return nil
}

func (r *Rule) tryExamples(slot string) error {
	for i, example := range r.slot.Examples {
		_, _, err := r.Run(example)
		if broken, ok := errors.AsType[*ContractError](err); ok {
			return fmt.Errorf("rules.%s.examples[%d] does not fit rules.%[1]s.input: %[3]w", slot, i, broken.Cause)
		} else if err != nil {
			return fmt.Errorf("on rules.%s.examples[%d], %.200s: %w", slot, i, example, err)
		}
	}
	return nil
}

func sameJSON(a, b any) bool {
	textA, errA := json.Marshal(a)
	textB, errB := json.Marshal(b)
	return errA == nil && errB == nil && bytes.Equal(textA, textB)
}
