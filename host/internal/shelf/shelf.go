// Package shelf shares values that are costly to make, and keeps them for a
// moment after their last use: a trial, a switch and a replay each open the same code several times over.
package shelf

import (
	"slices"
	"sync"
	"time"
)

const keptFor = 15 * time.Second

// A Shelf is safe for concurrent use.
type Shelf[K comparable, V any] struct {
	Room int     // the total size of the values that are kept with no borrower
	Free func(V) // may be nil

	mu    sync.Mutex
	items map[K]*item[K, V]
	idle  []*item[K, V] // the longest unused first
}

type item[K comparable, V any] struct {
	key       K
	size      int
	value     func() (V, error)
	borrowers int
	expiry    *time.Timer // while it is idle
}

// Borrow returns the key's value, which it creates unless that has been done or
// is being done. The value is good until giveBack is called. An error is not kept.
func (s *Shelf[K, V]) Borrow(key K, size int, create func() (V, error)) (value V, giveBack func(), err error) {
	it := s.take(key, size, create)
	if value, err = it.value(); err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.items[key] == it {
			delete(s.items, key)
		}
		return value, nil, err
	}
	return value, sync.OnceFunc(func() { s.putBack(it) }), nil
}

// Clear frees all that has no borrower.
func (s *Shelf[K, V]) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for len(s.idle) > 0 {
		s.discard(s.idle[0])
	}
}

func (s *Shelf[K, V]) take(key K, size int, create func() (V, error)) *item[K, V] {
	s.mu.Lock()
	defer s.mu.Unlock()
	it := s.items[key]
	if it == nil {
		if s.items == nil {
			s.items = map[K]*item[K, V]{}
		}
		it = &item[K, V]{key: key, size: size, value: sync.OnceValues(create)}
		s.items[key] = it
	} else if it.expiry != nil {
		s.endIdling(it)
	}
	it.borrowers++
	return it
}

func (s *Shelf[K, V]) putBack(it *item[K, V]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if it.borrowers--; it.borrowers > 0 {
		return
	}
	var expiry *time.Timer
	expiry = time.AfterFunc(keptFor, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if it.expiry == expiry { // or it was taken just as the time ran out
			s.discard(it)
		}
	})
	it.expiry, s.idle = expiry, append(s.idle, it)
	for s.idleSize() > s.Room {
		s.discard(s.idle[0])
	}
}

func (s *Shelf[K, V]) idleSize() (total int) {
	for _, it := range s.idle {
		total += it.size
	}
	return total
}

func (s *Shelf[K, V]) endIdling(it *item[K, V]) {
	it.expiry.Stop()
	it.expiry = nil
	s.idle = slices.DeleteFunc(s.idle, func(other *item[K, V]) bool { return other == it })
}

func (s *Shelf[K, V]) discard(it *item[K, V]) {
	s.endIdling(it)
	delete(s.items, it.key)
	if s.Free != nil {
		value, _ := it.value()
		s.Free(value)
	}
}
