package sandbox

import (
	"github.com/tetratelabs/wazero/api"

	"github.com/skephost/skep/host/internal/sandbox/rewrite"
)

// Changing a price calls for a new [rewrite.Version].
const (
	hostCallPrice = 10
	// startFuel is for the start function, _initialize and skep_setup together.
	startFuel = 1_000_000_000
	// maxFuel is more than can be burnt, and keeps sums far from overflow.
	maxFuel = 1 << 60
)

func bytesPrice(n int) int64 { return int64(n / rewrite.BytesPerFuel) }

// A meter is the host's side of the guest's fuel globals.
type meter struct{ fuel, reserve api.MutableGlobal }

func (m meter) fill(fuel int64) {
	first := min(fuel, rewrite.YieldInterval)
	m.fuel.Set(uint64(first))
	m.reserve.Set(uint64(fuel - first))
}

// left is negative once the guest has run out.
func (m meter) left() int64 { return int64(m.fuel.Get() + m.reserve.Get()) }

// charge takes fuel for the work of a host function, or traps.
func (in *instance) charge(price int64) {
	fuel := in.meter.fuel.Get() - uint64(price)
	in.meter.fuel.Set(fuel)
	if int64(fuel) < 0 && in.meter.left() < 0 {
		in.trap(ErrOutOfFuel, "")
	}
}
