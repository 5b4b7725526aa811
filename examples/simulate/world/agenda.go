package world

import (
	"slices"
	"sort"
	"time"
)

// agenda is in the order of time, and for one time in the order of planning.
type agenda []appointment

type appointment struct {
	at  time.Time
	act func()
}

func (a *agenda) plan(at time.Time, act func()) {
	firstLater := sort.Search(len(*a), func(i int) bool { return (*a)[i].at.After(at) })
	*a = slices.Insert(*a, firstLater, appointment{at, act})
}

func (a *agenda) takeBefore(end time.Time) (next appointment, planned bool) {
	if len(*a) == 0 || !(*a)[0].at.Before(end) {
		return next, false
	}
	next, *a = (*a)[0], (*a)[1:]
	return next, true
}
