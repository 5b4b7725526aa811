package engine

import (
	"fmt"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// checkStored refuses a protocol that would read zeros, or fail, where the one in force has stored values.
// It visits each part of the two descriptions once at most, and their size is bounded.
func (p *Program) checkStored(inForce *Program, state store.Reader) error {
	before, _ := inForce.protocol.shapes() // what cannot be read says nothing
	after, _ := p.protocol.shapes()
	if before == nil || after == nil {
		return nil
	}
	for _, name := range slices.Sorted(maps.Keys(before.Stored)) {
		next, kept := after.Stored[name]
		how := misreading(before.Stored[name], next)
		if !kept || how == "" {
			continue
		}
		if stored, err := holdsAny(state, store.AreaState+string(before.Stored[name].Prefix)); err != nil {
			return err
		} else if stored {
			return change.Refuse("needs_migration", "what is stored in %.80q would be misread: %.400s; keep it as it was, or raise the manifest's layout "+
				"and rewrite it in a migration, with sdk.Convert or into a map of another name", name, how)
		}
	}
	return nil
}

// misreading says how after differs from before in a way that loses data, or returns "".
func misreading(before, after abi.Stored) string {
	if before.Key != after.Key {
		return fmt.Sprintf("its key changes from (%.80s) to (%.80s)", before.Key, after.Key)
	}
	return valueMisreading("value", before.Value, after.Value)
}

func valueMisreading(path string, before, after wire.Shape) string {
	switch was, is := typeOf(before), typeOf(after); {
	case was == "" || is == "": // any JSON
		return ""
	case was != is:
		return fmt.Sprintf("%s changes from %.20s to %.20s", path, was, is)
	case before.Elem != nil && after.Elem != nil:
		return valueMisreading(path+".*", *before.Elem, *after.Elem)
	}
	old, added := fieldsOf(before), fieldsOf(after)
	var lost []string
	for _, key := range slices.Sorted(maps.Keys(old)) {
		next, kept := added[key]
		if delete(added, key); !kept {
			lost = append(lost, key)
		} else if how := valueMisreading(fmt.Sprintf("%s.%.40s", path, key), old[key], next); how != "" {
			return how
		}
	}
	// Either alone is free, so that a version which adds a field can be rolled back.
	if len(lost) > 0 && len(added) > 0 {
		return fmt.Sprintf("%s loses %.40s and gains %.40s, as if renamed", path, lost[0], slices.Min(slices.Collect(maps.Keys(added))))
	}
	return ""
}

func typeOf(s wire.Shape) string {
	if s.Type == "object" && s.Elem != nil {
		return "map"
	}
	return s.Type
}

func fieldsOf(s wire.Shape) map[string]wire.Shape {
	fields := map[string]wire.Shape{}
	for _, field := range s.Fields {
		fields[field.Key] = field.Shape
	}
	return fields
}
