package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// rowsPerStep keeps one call of a migration well within its fuel and its writes.
const rowsPerStep = 100

// Stage is one part of a migration.
type Stage struct {
	passes func() []pass // asked for only once all indexes have been declared
}

func stageOf(passes ...pass) Stage { return Stage{func() []pass { return passes }} }

// pass does some work past a key, and returns the key to go on from, or nil when it has done all.
type pass func(c *Call, after []byte) (next []byte, err error)

// MigrateFrom registers how state in another layout becomes state in the manifest's. The stages run in
// order, over as many calls as they need. They may use state, timers and rules, but not money, chains or access.
// If one fails, all is undone and the version before runs on.
func MigrateFrom(layout int, stages ...Stage) {
	register(abi.MigrationFrom(layout), abi.KindMigration, func(c *Call, at abi.Progress) (abi.Progress, error) {
		var passes []pass
		for _, stage := range stages {
			passes = append(passes, stage.passes()...)
		}
		current, after := 0, at.Cursor
		if len(after) > 0 {
			current = int(cutIntKey(&after))
		}
		if current == len(passes) {
			return abi.Progress{}, nil
		}
		next, err := passes[current](c, after)
		if next == nil {
			current++
		}
		return abi.Progress{Cursor: append(appendIntKey(nil, int64(current)), next...)}, err
	})
}

// Once is a stage that fits in one call.
func Once(do func(c *Call) error) Stage {
	return stageOf(func(c *Call, _ []byte) ([]byte, error) { return nil, do(c) })
}

// ForEach is a stage that visits a map's values in the order of their keys. A visit
// may change the map, but one that adds a key cannot tell whether that will be visited.
func ForEach[K, V any](m *Map[K, V], visit func(c *Call, key K, value *V) error) Stage {
	return stageOf(overRows(m.prefix, func(c *Call, id, _ []byte) error {
		key := m.keys.parse(id)
		if value := m.Get(key); value != nil { // an earlier visit may have changed it since the scan
			return visit(c, key, value)
		}
		return nil
	}))
}

// Convert is a stage that replaces each value of a map, read as the type it had, and builds the map's indexes anew.
// A nil result deletes the value.
func Convert[K, Old, V any](m *Map[K, V], convert func(old *Old) *V) Stage {
	oldCodec := wire.For[Old]()
	return rebuild(m, func(stateKey, stored []byte) {
		if value := convert(decode(oldCodec, stored, m.name)); value != nil {
			m.put(stateKey, nil, value)
		} else {
			host.Call(host.StateDelete, stateKey, nil)
		}
	})
}

// Reindex is a stage that builds a map's indexes anew, as one that is new or ranks otherwise needs.
func Reindex[K, V any](m *Map[K, V]) Stage {
	return rebuild(m, func(stateKey, stored []byte) { relist(nil, m.listings(stateKey, m.decode(stored))) })
}

// Drop is a stage that deletes all that is stored under some names. An index is named MAP.INDEX.
func Drop(names ...string) Stage { return stageOf(Each(names, drop)...) }

func drop(name string) pass {
	prefix := appendStringKey(nil, name)
	return overRows(prefix, func(_ *Call, id, _ []byte) error {
		host.Call(host.StateDelete, append(newKey(prefix), id...), nil)
		return nil
	})
}

// rebuild drops the indexes first, because only the version before knew where it listed each value.
func rebuild[K, V any](m *Map[K, V], redo func(stateKey, stored []byte)) Stage {
	rows := overRows(m.prefix, func(_ *Call, id, stored []byte) error {
		redo(append(newKey(m.prefix), id...), stored)
		return nil
	})
	return Stage{func() []pass { return append(Each(m.indexNames, drop), rows) }}
}

func overRows(prefix []byte, visit func(c *Call, id, stored []byte) error) pass {
	return func(c *Call, after []byte) (last []byte, err error) {
		rows, more := abi.ParseRows(host.Call(host.StateScan, prefix, abi.Scan{Limit: rowsPerStep, After: after}.Bytes()))
		for stored := []byte(nil); len(rows) > 0 && err == nil; {
			last, stored, rows = rows.Cut()
			err = visit(c, last, stored)
		}
		if !more {
			return nil, err
		}
		return last, err
	}
}
