package sdk

import (
	"encoding/base64"
	"iter"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	// DefaultPageSize is the length of a page when the caller names none.
	DefaultPageSize = 100
	// MaxPageSize is the length that no page passes.
	MaxPageSize = 500
	// maxPageBytes ends a page of large values early.
	maxPageBytes = 1 << 20
)

// ErrBadCursor refuses a cursor that no page gave out.
var ErrBadCursor = Refuse("invalid_input", "cursor: is not one that a page of this list gave")

// Paging is the part of a handler's input that picks a page. Embed it.
type Paging struct {
	Limit  int    `json:"limit,omitempty"`
	Cursor string `json:"cursor,omitempty"`
}

// Page is a stretch of a [Range]. Its cursor spells out the last value's rank and
// its key in the map, so list to strangers only what is keyed by nothing secret.
type Page[V any] struct {
	Items      []*V
	NextCursor string // empty on the last page
}

// Range is an ordered run of stored values. Nothing is read until it is asked for.
type Range[V any] struct {
	prefixes   [][]byte
	after      []byte
	descending bool
	codec      wire.Codec[V]
	value      func(key, stored []byte) []byte
}

// Descending returns the range from its other end.
func (r Range[V]) Descending() Range[V] {
	r.descending = true
	return r
}

// Page returns the page that a caller asked for.
func (r Range[V]) Page(paging Paging) (Page[V], error) {
	after, err := base64.RawURLEncoding.DecodeString(paging.Cursor)
	if err != nil {
		return Page[V]{}, ErrBadCursor
	}
	if paging.Limit <= 0 {
		paging.Limit = DefaultPageSize
	}
	items, next := r.read(after, min(paging.Limit, MaxPageSize))
	return Page[V]{items, base64.RawURLEncoding.EncodeToString(next)}, nil
}

// First returns the first n values, or all if there are fewer.
func (r Range[V]) First(n int) []*V {
	items, next := r.read(nil, n)
	for next != nil && len(items) < n {
		var more []*V
		more, next = r.read(next, n-len(items))
		items = append(items, more...)
	}
	return items
}

// Values yields every value. It is for ranges that are known to be short,
// since a call's fuel is not endless; page through the others.
func (r Range[V]) Values() iter.Seq[*V] {
	return func(yield func(*V) bool) {
		// The stretches grow, so that a loop which ends early has read little more than it used.
		for after, more, size := []byte(nil), true, 1; more; more, size = after != nil, min(4*size, DefaultPageSize) {
			var items []*V
			items, after = r.read(after, size)
			for _, item := range items {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// read returns up to limit values past a key, and the key to go on from if there are more.
func (r Range[V]) read(after []byte, limit int) (items []*V, next []byte) {
	if len(after) == 0 {
		after = r.after
	}
	rows := mergeScans(r.prefixes, abi.Scan{Descending: r.descending, After: after}, limit)
	for size := 0; len(items) < limit && size <= maxPageBytes; {
		key, stored, ok := rows.next()
		if !ok {
			return items, nil
		}
		text := r.value(key, stored)
		items, next, size = append(items, decode(r.codec, text, "a stored value")), key, size+len(text)
	}
	if !rows.more() {
		return items, nil
	}
	return items, next
}

// Each returns a view of each item, as when stored values become the rows of a reply.
func Each[V, Row any](items []V, view func(V) Row) []Row {
	rows := make([]Row, len(items))
	for i, item := range items {
		rows[i] = view(item)
	}
	return rows
}
