package engine

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
)

// Rehearse refuses a program whose modules do not fit their contracts. Inputs are not run again for a rule that is as it
// was in earlier, which may be nil: a new guard must be able to stop the rule in force.
func (p *Program) Rehearse(earlier *Program) error {
	for _, name := range slices.Sorted(maps.Keys(p.rules)) {
		rule := p.rules[name]
		if earlier != nil && earlier.rules[name] != nil && earlier.rules[name].module.digest == rule.module.digest && bytes.Equal(earlier.setup.Params, p.setup.Params) {
			continue
		}
		for i, example := range rule.slot.Examples {
			if _, _, err := rule.Run(example); err != nil {
				return fmt.Errorf("on example %d of its slot, %.200s: %w", i+1, example, err)
			}
		}
	}
	return nil
}
