package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Map is a stored, ordered map. A key is a string, an int, an int64, a bool,
// an [Amount] or a struct of those. Values are kept as JSON, so a later version
// may add fields or drop them. To rename or retype one takes a migration.
type Map[K, V any] struct {
	name    string
	prefix  []byte
	keys    keyCodec[K]
	codec   wire.Codec[V]
	indexes []func(listings [][]byte, value *V, id []byte) [][]byte // each appends the keys that list a value

	indexNames []string
}

// NewMap declares a stored map. The name is its place in the state, so it must not change.
func NewMap[K, V any](name string) *Map[K, V] {
	m := &Map[K, V]{name: name, prefix: claimPrefix(name), keys: newKeyCodec[K](), codec: wire.For[V]()}
	shapes.Stored[name] = abi.Stored{Prefix: m.prefix, Key: m.keys.describe(), Value: m.codec.Shape()}
	return m
}

// Get returns the value at key, or nil.
func (m *Map[K, V]) Get(key K) *V { return m.decode(host.Call(host.StateGet, m.key(key), nil)) }

// Load returns a value that must exist. If it does not, the call fails as a bug.
func (m *Map[K, V]) Load(key K) *V {
	value := m.Get(key)
	if value == nil {
		panic("sdk: " + m.name + " lacks a value that must be there")
	}
	return value
}

// Has reports whether there is a value at key.
func (m *Map[K, V]) Has(key K) bool { return host.Call(host.StateGet, m.key(key), nil) != nil }

// Set stores a value and keeps the map's indexes true.
func (m *Map[K, V]) Set(key K, value *V) {
	stateKey := m.key(key)
	m.put(stateKey, m.storedListings(stateKey), value)
}

// Insert is Set for a key that cannot be in use, such as a new id. It spares the look for an old value to unlist.
func (m *Map[K, V]) Insert(key K, value *V) { m.put(m.key(key), nil, value) }

// Update changes a value that must exist, in one step, and returns it. change must not write to the same key.
func (m *Map[K, V]) Update(key K, change func(*V)) *V {
	stateKey, value := m.key(key), m.Load(key)
	before := m.listings(stateKey, value)
	change(value)
	m.put(stateKey, before, value)
	return value
}

func (m *Map[K, V]) put(stateKey []byte, listedAt [][]byte, value *V) {
	relist(listedAt, m.listings(stateKey, value))
	host.Call(host.StatePut, stateKey, encode(m.codec, value))
}

// Delete removes the value at key, if there is one.
func (m *Map[K, V]) Delete(key K) {
	stateKey := m.key(key)
	relist(m.storedListings(stateKey), nil)
	host.Call(host.StateDelete, stateKey, nil)
}

// All returns the map's values in the order of their keys.
func (m *Map[K, V]) All() Range[V] {
	return Range[V]{prefixes: [][]byte{m.prefix}, codec: m.codec, value: func(_, stored []byte) []byte { return stored }}
}

// After returns the values that follow a key, which need not be in use, in the direction of reading.
func (m *Map[K, V]) After(key K) Range[V] {
	r := m.All()
	r.after = m.keys.append(nil, &key)
	return r
}

func (m *Map[K, V]) key(key K) []byte { return m.keys.append(newKey(m.prefix), &key) }

func (m *Map[K, V]) decode(text []byte) *V {
	if text == nil {
		return nil
	}
	return decode(m.codec, text, m.name)
}

// Set is a stored set, with keys as in a [Map].
type Set[K any] struct{ members *Map[K, Nothing] }

// NewSet declares a stored set.
func NewSet[K any](name string) Set[K] { return Set[K]{NewMap[K, Nothing](name)} }

// Has reports whether key is a member.
func (s Set[K]) Has(key K) bool { return s.members.Has(key) }

// Add makes key a member and reports whether it is a new one.
func (s Set[K]) Add(key K) bool {
	if s.Has(key) {
		return false
	}
	s.members.Set(key, &Nothing{})
	return true
}

// Delete removes key, if it is a member.
func (s Set[K]) Delete(key K) { s.members.Delete(key) }
