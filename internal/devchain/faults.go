package devchain

import (
	"math/rand/v2"
	"time"
)

// Faults gives each fault's chance per request, from 0 to 1. A request that is not dropped may meet several.
type Faults struct {
	Seed uint64
	// Drop never forwards the request: the connection is cut or a 502 is sent.
	Drop float64
	// Lose forwards the request and then fails in the same ways.
	Lose float64
	// Delay holds the request or the reply for up to MaxDelay. A held request arrives even if its sender has left.
	Delay float64
	// Duplicate forwards the request twice and gives the second reply, or, as a lagging cache would,
	// forwards nothing and gives an earlier reply to the same method and params.
	Duplicate float64
	MaxDelay  time.Duration
}

// Counts says how many requests met each fault.
type Counts struct{ Drop, Lose, Delay, Duplicate int }

// fate is what happens to one request.
type fate struct {
	drop, lose, delay, duplicate bool

	cut                    bool // rather than a 502
	holdRequest, holdReply time.Duration
	preferStale            bool
	stalePick              int
}

// draw takes the same amount of randomness for every request, so the nth fate depends on the seed alone.
func (f Faults) draw(random *rand.Rand) fate {
	chance := func(p float64) bool { return random.Float64() < p }
	drawn := fate{
		drop: chance(f.Drop), lose: chance(f.Lose), delay: chance(f.Delay), duplicate: chance(f.Duplicate),
		cut: chance(0.5), preferStale: chance(0.5), stalePick: random.Int(),
	}
	hold, early := time.Duration(random.Float64()*float64(f.MaxDelay)), chance(0.5)
	switch {
	case drawn.drop:
		return fate{drop: true, cut: drawn.cut}
	case drawn.delay && early:
		drawn.holdRequest = hold
	case drawn.delay:
		drawn.holdReply = hold
	}
	return drawn
}

func (c *Counts) add(f fate) {
	count := func(total *int, happened bool) {
		if happened {
			*total++
		}
	}
	count(&c.Drop, f.drop)
	count(&c.Lose, f.lose)
	count(&c.Delay, f.delay)
	count(&c.Duplicate, f.duplicate)
}
