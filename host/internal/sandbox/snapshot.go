package sandbox

import (
	"bytes"
	"slices"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// maxResident is how much memory an instance's calls may write, in all, before
// it is given back to the system instead of being reset.
const maxResident = 16 << 20

// A snapshot is the whole state of a started guest. It never changes.
type snapshot struct {
	image   []byte // the start of memory; the rest is zero
	changed []span // where that may differ from a new instance's
	globals []uint64
	world   world
}

func takeSnapshot(in *instance) *snapshot {
	s := &snapshot{changed: slices.Collect(in.memory.takeDirty()), world: in.world}
	end := int(uint32(in.pages.Get())) * rewrite.PageSize
	if n := len(s.changed); n > 0 {
		end = max(end, s.changed[n-1].end)
	}
	s.image = bytes.Clone(bytes.TrimRight(in.memory.guest[:end], "\x00"))
	for _, g := range in.globals {
		s.globals = append(s.globals, g.Get())
	}
	return s
}

// load brings a new instance to the snapshot.
func (s *snapshot) load(in *instance) {
	for _, changed := range s.changed {
		s.restoreSpan(in, changed)
	}
	s.restoreState(in)
}

// reset brings a used instance back to the snapshot. If the instance holds too
// much memory to be worth keeping, it gives up and returns false.
func (s *snapshot) reset(in *instance) bool {
	for dirty := range in.memory.takeDirty() {
		if in.memory.noteWritten(dirty) > maxResident {
			return false
		}
		s.restoreSpan(in, dirty)
	}
	s.restoreState(in)
	return true
}

func (s *snapshot) restoreSpan(in *instance, at span) {
	target := in.memory.guest[at.start:at.end]
	copied := copy(target, s.image[min(at.start, len(s.image)):])
	clear(target[copied:])
}

func (s *snapshot) restoreState(in *instance) {
	for i, g := range in.globals {
		g.Set(s.globals[i])
	}
	in.world = s.world
}
