package sandbox

import (
	"bytes"
	"fmt"
	"iter"

	"github.com/tetratelabs/wazero/experimental"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// A memory is an instance's linear memory, laid out as package rewrite describes.
type memory struct {
	mapping []byte
	cards   []byte
	guest   []byte

	written      []bool // the pages that any call has written, and so made resident
	writtenPages int
}

// A span is a range of guest addresses.
type span struct{ start, end int }

func newMemory(limit int) (*memory, error) {
	base := rewrite.GuestBase(limit)
	mapping, err := mapMemory(base + limit)
	if err != nil {
		return nil, fmt.Errorf("sandbox: map the guest's memory: %w", err)
	}
	return &memory{
		mapping: mapping,
		cards:   mapping[:limit/rewrite.CardSize],
		guest:   mapping[base:],
		written: make([]bool, limit/rewrite.PageSize),
	}, nil
}

func (m *memory) mark(start, length int) {
	if length == 0 {
		return
	}
	for card := start / rewrite.CardSize; card <= (start+length-1)/rewrite.CardSize; card++ {
		m.cards[card] = rewrite.Marked
	}
}

// takeDirty yields all that may have been written since it was last used, in
// order, and clears the marks.
func (m *memory) takeDirty() iter.Seq[span] {
	return func(yield func(span) bool) {
		for card := 0; ; {
			clean := bytes.IndexByte(m.cards[card:], rewrite.Marked)
			if clean < 0 {
				return
			}
			first := card + clean
			for card = first; card < len(m.cards) && m.cards[card] == rewrite.Marked; card++ {
				m.cards[card] = 0
			}
			if !yield(span{first * rewrite.CardSize, min(card*rewrite.CardSize+rewrite.CardOverhang, len(m.guest))}) {
				return
			}
		}
	}
}

// noteWritten adds a span to what is resident, and gives the total in bytes.
func (m *memory) noteWritten(s span) int {
	for page := s.start / rewrite.PageSize; page*rewrite.PageSize < s.end; page++ {
		if !m.written[page] {
			m.written[page] = true
			m.writtenPages++
		}
	}
	return m.writtenPages * rewrite.PageSize
}

// Allocate implements [experimental.MemoryAllocator].
func (m *memory) Allocate(_, _ uint64) experimental.LinearMemory { return m }

// Reallocate implements [experimental.LinearMemory]. The size never changes.
func (m *memory) Reallocate(size uint64) []byte { return m.mapping[:size] }

// Free implements [experimental.LinearMemory]. Unmapping is left to the
// instance, which knows when no code is running.
func (m *memory) Free() {}
