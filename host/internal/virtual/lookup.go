package virtual

import (
	"fmt"
	"maps"
	"slices"
)

// lookUp fails with the names that there are, so that a mistyped one is never taken for a network's refusal.
func lookUp[T any](what, name string, among map[string]T) (T, error) {
	found, exists := among[name]
	if !exists {
		return found, fmt.Errorf("the network has no %s %q; it has %q", what, name, slices.Sorted(maps.Keys(among)))
	}
	return found, nil
}
