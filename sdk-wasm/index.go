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
	groups keyCodec[G]
	codec  wire.Codec[V]
	value  func(key, stored []byte) []byte
}

// indexSources lets the host refuse a version whose new index would leave out what is stored already.
var indexSources = map[string][]byte{}

// NewIndex declares an index over a map. place says which groups a value is
// listed in, possibly none, and where it ranks. Groups and ranks are of the
// same types as keys; equal ranks go by the map's keys. An index over values that are stored already needs a [Reindex].
func NewIndex[K, V, G, R any](of *Map[K, V], name string, place func(*V) (groups []G, rank R)) *Index[G, V] {
	prefix, groupKeys, rankKeys := claimPrefix(of.name+"."+name), newKeyCodec[G](), newKeyCodec[R]()
	indexSources[of.name+"."+name], of.indexNames = of.prefix, append(of.indexNames, of.name+"."+name)
	of.indexes = append(of.indexes, func(keys [][]byte, value *V, id []byte) [][]byte {
		groups, rank := place(value)
		for i := range groups {
			key := rankKeys.append(groupKeys.append(newKey(prefix), &groups[i]), &rank)
			// The map's key comes last, and then its length, so an entry needs no value.
			keys = append(keys, append(append(key, id...), byte(len(id))))
		}
		return keys
	})
	return &Index[G, V]{prefix, groupKeys, of.codec, func(key, _ []byte) []byte {
		end := len(key) - 1
		return host.Call(host.StateGet, append(newKey(of.prefix), key[end-int(key[end]):end]...), nil)
	}}
}

// In returns the values of some groups as one range, lowest rank first. No value should be in two of them.
func (x *Index[G, V]) In(groups ...G) Range[V] {
	prefixes := Each(groups, func(group G) []byte { return x.groups.append(newKey(x.prefix), &group) })
	return Range[V]{prefixes: prefixes, codec: x.codec, value: x.value}
}

// Order is an index with a single group.
type Order[V any] struct{ index *Index[Nothing, V] }

var onlyGroup = []Nothing{{}}

// NewOrder declares a second order for some or all of a map's values.
func NewOrder[K, V, R any](of *Map[K, V], name string, place func(*V) (listed bool, rank R)) Order[V] {
	return Order[V]{NewIndex(of, name, func(value *V) ([]Nothing, R) {
		listed, rank := place(value)
		if !listed {
			return nil, rank
		}
		return onlyGroup, rank
	})}
}

// All returns the listed values, lowest rank first.
func (o Order[V]) All() Range[V] { return o.index.In(Nothing{}) }

// listings returns the keys under which the map's indexes list a value.
func (m *Map[K, V]) listings(stateKey []byte, value *V) (keys [][]byte) {
	if value == nil || len(m.indexes) == 0 {
		return nil
	}
	keys = make([][]byte, 0, 8)
	for _, index := range m.indexes {
		keys = index(keys, value, stateKey[len(m.prefix):])
	}
	return keys
}

func (m *Map[K, V]) storedListings(stateKey []byte) [][]byte {
	if len(m.indexes) == 0 {
		return nil
	}
	return m.listings(stateKey, m.decode(host.Call(host.StateGet, stateKey, nil)))
}

// relist writes only the index entries that differ.
func relist(before, after [][]byte) {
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

func containsKey(keys [][]byte, key []byte) bool {
	return slices.ContainsFunc(keys, func(other []byte) bool { return bytes.Equal(other, key) })
}
