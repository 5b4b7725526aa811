package schema

import (
	"slices"

	"cuelang.org/go/cue"
)

// closure is what the way a struct was written says about unknown keys.
type closure struct {
	literals int  // how many struct literals meet in it
	wildcard bool // it is unified with _
	opened   bool // some part has ... or [string]
	plain    bool // some part has neither, and a definition around would close it
	closed   bool // some part is a definition or close(), and is not opened
}

func (c closure) and(d closure) closure {
	return closure{
		literals: c.literals + d.literals,
		wildcard: c.wildcard || d.wildcard,
		opened:   c.opened || d.opened,
		plain:    c.plain || d.plain,
		closed:   c.closed || d.closed,
	}
}

// closing returns the alternatives as they are inside a definition or close().
func (as alternatives) closing() alternatives {
	for i := range as {
		c := &as[i].closure
		c.closed = c.closed || c.plain && !c.opened
		c.plain = false
	}
	return as
}

// embedding returns the alternatives as parts of one struct, any of which opens it.
func (as alternatives) embedding() alternatives {
	for i := range as {
		if c := &as[i].closure; c.opened {
			c.closed, c.plain = false, false
		}
	}
	return as
}

// isClosed reports whether d, an alternative of v, refuses unknown keys.
//
// Value.Allows knows about the definitions around v, which the written form does
// not. But it errs where structs are unified: it calls #Closed & {...} open,
// and any struct closed that fills a definition's _, as a manifest's schemas do.
func (p place) isClosed(d, v cue.Value, written alternatives) (bool, error) {
	some := func(fact func(closure) bool) bool {
		return slices.ContainsFunc(written, func(a alternative) bool { return fact(a.closure) })
	}
	seemsClosed, atRoot := !d.Allows(cue.AnyString), len(p.path) == 0
	doubtful := some(func(c closure) bool { return c.opened && (c.closed || c.plain) })
	if seemsClosed {
		doubtful = atRoot && some(func(c closure) bool { return c.wildcard && !c.closed && !c.opened })
	}
	if !doubtful {
		return seemsClosed, nil
	}
	closed, agreed := common(written, func(a alternative) bool { return a.closure.closed })
	if !agreed || !closed && !atRoot && d.IsClosed() {
		return false, p.refuseLost(v.Pos(), "a mix of open and closed structs", "make it one definition, joining its parts by embedding and not with &")
	}
	return closed, nil
}
