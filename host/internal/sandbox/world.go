package sandbox

import (
	"fmt"
	"math/rand/v2"
	"time"
)

// A world is all the state behind the WASI stubs. It is part of the snapshot.
type world struct {
	clock  time.Duration // since the Unix epoch
	random rand.PCG
}

// clockTick passes at each reading of the clock. The clock does not follow fuel,
// or a new meter would change what guests compute.
const clockTick = time.Microsecond

// The Go runtime refuses a clock that reads zero.
func newWorld() world { return world{clock: time.Second} }

// environment tells a Go guest to collect garbage only when memory runs short:
// most calls end before that, and the reset frees everything for nothing. The
// rest of the memory is for static data, fragmentation and the collector's lag.
func environment(memoryLimit int) []string {
	return []string{"GOGC=off", fmt.Sprintf("GOMEMLIMIT=%d", memoryLimit/8*5)}
}
