package change

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
)

// Difference is one value that a change sets, replaces or removes.
type Difference struct {
	Path   []string        `json:"path"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
}

// Name returns the path with dots.
func (d Difference) Name() string { return strings.Join(d.Path, ".") }

// compare goes down to single values. Of a list of texts it gives the items that come and go.
func compare(before, after jsontree.Object, path ...string) (differences []Difference) {
	for _, name := range slices.Sorted(maps.Keys(jsontree.Merge(before, after))) {
		here := Difference{Path: append(slices.Clone(path), name), Before: textAt(before, name), After: textAt(after, name)}
		oldStruct, wasStruct := before[name].(jsontree.Object)
		newStruct, isStruct := after[name].(jsontree.Object)
		switch {
		case string(here.Before) == string(here.After):
		case wasStruct && isStruct:
			differences = append(differences, compare(oldStruct, newStruct, here.Path...)...)
		default:
			differences = append(differences, here.byItem()...)
		}
	}
	return differences
}

func textAt(object jsontree.Object, name string) json.RawMessage {
	if value, present := object[name]; present {
		return jsontree.Canonical(value)
	}
	return nil
}

func (d Difference) byItem() (items []Difference) {
	var before, after []string
	if json.Unmarshal(d.Before, &before) == nil && json.Unmarshal(d.After, &after) == nil {
		for _, item := range without(before, after) {
			items = append(items, Difference{Path: d.Path, Before: jsontree.Canonical(item)})
		}
		for _, item := range without(after, before) {
			items = append(items, Difference{Path: d.Path, After: jsontree.Canonical(item)})
		}
	}
	if len(items) == 0 { // not such lists, or only in another order
		return []Difference{d}
	}
	return items
}

func without(items, others []string) []string {
	others = slices.Sorted(slices.Values(others))
	return slices.DeleteFunc(slices.Clone(items), func(item string) bool {
		_, found := slices.BinarySearch(others, item)
		return found
	})
}
