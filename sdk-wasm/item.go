package sdk

// Item is a single stored value. Until it is set, it is its type's zero value.
type Item[V any] struct{ slot *Map[Nothing, V] }

// NewItem declares a stored value. The name is its place in the state, so it must not change.
func NewItem[V any](name string) Item[V] { return Item[V]{NewMap[Nothing, V](name)} }

// Get returns the value.
func (i Item[V]) Get() *V {
	if value := i.slot.Get(Nothing{}); value != nil {
		return value
	}
	return new(V)
}

// Set replaces the value.
func (i Item[V]) Set(value *V) { i.slot.Set(Nothing{}, value) }

// Update changes the value in one step and returns it.
func (i Item[V]) Update(change func(*V)) *V {
	value := i.Get()
	change(value)
	i.Set(value)
	return value
}

// Sequence numbers things from 1.
type Sequence struct{ last Item[int64] }

// NewSequence declares a stored counter.
func NewSequence(name string) Sequence { return Sequence{NewItem[int64](name)} }

// Next returns a number that it has not returned before.
func (s Sequence) Next() int64 { return *s.last.Update(func(n *int64) { *n++ }) }
