package sdk

import (
	"bytes"
	"slices"

	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Index lists a map's values in groups, each in an order of its own.
type Index[G, V any] struct {
	prefix []byte
	codec  wire.Codec[V]
	value  func(key, stored []byte) []byte
}

// NewIndex declares an index over a map. place says which groups a value is
// listed in, possibly none, and where it ranks. Groups and ranks are of the
// same types as keys. The index covers the values written since it was declared.
func NewIndex[K, V, G, R any](of *Map[K, V], name string, place func(*V) (groups []G, rank R)) *Index[G, V] {
	prefix := claimPrefix(of.name + "." + name)
	of.indexes = append(of.indexes, func(value *V, id []byte) [][]byte {
		groups, rank := place(value)
		keys := make([][]byte, len(groups))
		for i, group := range groups {
			// The map's key comes last, and then its length, so an entry needs no value.
			keys[i] = append(append(appendKey(appendKey(newKey(prefix), group), rank), id...), byte(len(id)))
		}
		return keys
	})
	return &Index[G, V]{prefix, of.codec, func(key, _ []byte) []byte {
		end := len(key) - 1
		return host.Call(host.StateGet, append(newKey(of.prefix), key[end-int(key[end]):end]...), nil)
	}}
}

// In returns the values of one group, lowest rank first.
func (x *Index[G, V]) In(group G) Range[V] {
	return Range[V]{prefix: appendKey(newKey(x.prefix), group), codec: x.codec, value: x.value}
}

// Order is an index with a single group.
type Order[V any] struct{ index *Index[Nothing, V] }

// NewOrder declares a second order for some or all of a map's values.
func NewOrder[K, V, R any](of *Map[K, V], name string, place func(*V) (listed bool, rank R)) Order[V] {
	return Order[V]{NewIndex(of, name, func(value *V) ([]Nothing, R) {
		listed, rank := place(value)
		if !listed {
			return nil, rank
		}
		return []Nothing{{}}, rank
	})}
}

// All returns the listed values, lowest rank first.
func (o Order[V]) All() Range[V] { return o.index.In(Nothing{}) }

// reindex moves a map's index entries from the stored value to its successor, which is nil on deletion.
func (m *Map[K, V]) reindex(stateKey []byte, successor *V) {
	if len(m.indexes) == 0 {
		return
	}
	id := stateKey[len(m.prefix):]
	before := m.indexKeys(m.decode(host.Call(host.StateGet, stateKey, nil)), id)
	after := m.indexKeys(successor, id)
	for _, key := range before {
		if !containsKey(after, key) {
			host.Call(host.StateDelete, key, nil)
		}
	}
	for _, key := range after {
		if !containsKey(before, key) {
			host.Call(host.StatePut, key, nil)
		}
	}
}

func (m *Map[K, V]) indexKeys(value *V, id []byte) (keys [][]byte) {
	if value == nil {
		return nil
	}
	for _, index := range m.indexes {
		keys = append(keys, index(value, id)...)
	}
	return keys
}

func containsKey(keys [][]byte, key []byte) bool {
	return slices.ContainsFunc(keys, func(other []byte) bool { return bytes.Equal(other, key) })
}
