package schema

import (
	"cmp"
	"math"
	"slices"

	"cuelang.org/go/cue"
)

const noLimit = math.MaxInt

// An alternative is one way through the disjunctions of an expression as it was
// written, with the facts about it that evaluation does not keep.
type alternative struct {
	kind      cue.Kind
	fixed     bool // a constant, or a list of fixed length
	list      listFacts
	closure   closure
	utf16     bool
	defaulted bool   // some disjunction on the way marks a default
	doc       string // of the nearest definition on the way
}

type alternatives []alternative

func only(kind cue.Kind) alternative {
	return alternative{kind: kind, list: listFacts{maxItems: noLimit}}
}

// and returns the alternatives of the conjunction of two expressions.
func (as alternatives) and(bs alternatives) alternatives {
	var both alternatives
	for _, a := range as {
		for _, b := range bs {
			both = append(both, alternative{
				kind:      a.kind & b.kind,
				fixed:     a.fixed || b.fixed,
				list:      a.list.and(b.list),
				closure:   a.closure.and(b.closure),
				utf16:     a.utf16 || b.utf16,
				defaulted: a.defaulted || b.defaulted,
				doc:       cmp.Or(a.doc, b.doc),
			})
		}
	}
	return both
}

// ofKind returns the open-ended alternatives that allow values of a kind.
func (as alternatives) ofKind(kind cue.Kind) alternatives {
	return filter(as, func(a alternative) bool { return !a.fixed && a.kind&kind != 0 })
}

func (as alternatives) openLists() alternatives {
	return filter(as, func(a alternative) bool { return a.kind == cue.ListKind && !a.fixed })
}

func (as alternatives) hasDefault() bool {
	return slices.ContainsFunc(as, func(a alternative) bool { return a.defaulted })
}

func (as alternatives) doc() string {
	notNull := filter(as, func(a alternative) bool { return a.kind != cue.NullKind })
	doc, _ := common(notNull, func(a alternative) string { return a.doc })
	return doc
}

// common returns a fact on which all the alternatives agree, or false.
func common[T comparable](as alternatives, fact func(alternative) T) (T, bool) {
	var shared, zero T
	for i, a := range as {
		if i > 0 && fact(a) != shared {
			return zero, false
		}
		shared = fact(a)
	}
	return shared, true
}

func distinct(as alternatives) alternatives {
	seen := map[alternative]bool{}
	return slices.DeleteFunc(as, func(a alternative) bool {
		repeated := seen[a]
		seen[a] = true
		return repeated
	})
}
