package schema

import (
	"math"

	"cuelang.org/go/cue"
)

const (
	maxAlternatives = 1 << 16
	maxReferences   = 200 // followed in a row, which is how a cycle of them is found out
)

// read follows the expression of v through its references, and refuses every
// operation that is not known to survive translation. It leaves the fields of
// structs and the items of lists for their own turn.
func (p place) read(v cue.Value) (alternatives, error) {
	return reader{place: p}.read(v)
}

type reader struct {
	place
	references    int
	inDisjunction bool
}

func (r reader) read(v cue.Value) (alternatives, error) {
	here, err := r.readSource(v)
	if err != nil {
		return nil, err
	}
	below, err := r.readOperation(v)
	all := alternatives{here}.and(below)
	if here.closure.literals > 0 {
		all = all.embedding()
	}
	return all, err
}

func (r reader) readOperation(v cue.Value) (alternatives, error) {
	if target := cue.Dereference(v); target != v {
		return r.readReference(v, target)
	}
	switch op, args := v.Expr(); op {
	case cue.AndOp:
		return r.readConjunction(v, args)
	case cue.OrOp:
		return r.readDisjunction(v, args)
	case cue.CallOp:
		return r.readCall(v, builtinName(args[0]), args[1:])
	case cue.SelectorOp: // a struct that only embeds a reference
		if !isFixed(v) {
			return r.readReference(v, selected(args[0], args[1]))
		}
	case cue.NoOp:
		if len(args) == 1 && args[0] != v { // what is left of *default | type
			return r.readDisjunction(v, args)
		}
		return r.readTerm(v)
	case cue.LessThanOp, cue.LessThanEqualOp, cue.GreaterThanOp, cue.GreaterThanEqualOp,
		cue.NotEqualOp, cue.RegexMatchOp, cue.NotRegexMatchOp:
		if len(args) == 1 {
			return r.readTerm(v)
		}
	}
	if !isFixed(v) {
		return nil, r.refuseLost(v.Pos(), "an operation on open values", adviceHandler)
	}
	return r.readTerm(v)
}

func (r reader) readReference(v, target cue.Value) (alternatives, error) {
	if r.references++; r.references > maxReferences {
		return nil, r.refuseRecursion(v.Pos())
	}
	if !target.Exists() {
		return nil, r.refuseInvalid(v, target.Err())
	}
	if isBuiltin(target) {
		return nil, r.refuseBuiltin(v.Pos(), builtinName(target))
	}
	documented := only(cue.TopKind)
	documented.doc = docOf(target)
	below, err := r.read(target)
	if namesDefinition(v.Source()) {
		below = below.closing()
	}
	return alternatives{documented}.and(below), err
}

// selected looks a field up by its name in the source, so a hidden one too.
func selected(parent, name cue.Value) cue.Value {
	label, _ := name.String()
	parent = cue.Dereference(parent)
	for fields, _ := parent.Fields(cue.All()); fields.Next(); {
		if fields.Selector().String() == label {
			return fields.Value()
		}
	}
	return parent.LookupPath(cue.ParsePath(label))
}

func (r reader) readConjunction(v cue.Value, args []cue.Value) (alternatives, error) {
	all := alternatives{only(cue.TopKind)}
	for _, arg := range args {
		next, err := r.read(arg)
		if err != nil {
			return nil, err
		}
		if len(all)*len(next) > maxAlternatives {
			return nil, r.refuse(v.Pos(), "has more than %d alternatives; unify fewer disjunctions", maxAlternatives)
		}
		all = distinct(all.and(next))
	}
	return all, nil
}

func (r reader) readDisjunction(v cue.Value, args []cue.Value) (alternatives, error) {
	r.inDisjunction = true
	var all alternatives
	structs := 0
	for _, arg := range args {
		next, err := r.read(arg)
		if err != nil {
			return nil, err
		}
		all = append(all, next...)
		structs += countStructs(arg)
	}
	// Evaluation merges alternatives that differ only in what is still open.
	if len(all.openLists()) > 1 || len(args) > 1 && countStructs(v) < structs {
		return nil, r.refuseAlike(v.Pos())
	}
	return distinct(all), nil
}

func countStructs(v cue.Value) int {
	return len(filter(disjuncts(v), func(d cue.Value) bool { return d.Kind() == cue.StructKind }))
}

func (r reader) readCall(v cue.Value, name string, args []cue.Value) (alternatives, error) {
	switch name {
	case "close":
		inside, err := r.read(args[0])
		return inside.closing(), err
	case "strings.MinRunes", "strings.MaxRunes":
		return r.readTerm(v)
	case "list.MinItems", "list.MaxItems":
		limit, err := r.limit(v, args)
		a := only(cue.ListKind)
		if name == "list.MinItems" {
			a.list.minItems = limit
		} else {
			a.list.maxItems = limit
		}
		return alternatives{a}, err
	}
	if !isFixed(v) {
		return nil, r.refuseBuiltin(v.Pos(), name)
	}
	return r.readTerm(v)
}

// limit returns the argument of a validator of length.
func (p place) limit(v cue.Value, args []cue.Value) (int, error) {
	if len(args) == 1 {
		if limit, err := args[0].Int64(); err == nil && limit >= 0 && limit <= math.MaxInt32 {
			return int(limit), nil
		}
	}
	return 0, p.refuse(v.Pos(), "a length must be one constant from 0 to %d", math.MaxInt32)
}

// readTerm reads a type, a bound, a constant or a literal.
func (r reader) readTerm(v cue.Value) (alternatives, error) {
	kind := v.IncompleteKind()
	if err := v.Err(); err != nil {
		// A disjunction would drop the term without a word. Elsewhere the error
		// either shows in the whole or is settled by the rest of it.
		if r.inDisjunction {
			return nil, r.refuseInvalid(v, err)
		}
		kind = cue.TopKind
	}
	if isBuiltin(v) {
		return nil, r.refuseBuiltin(v.Pos(), builtinName(v))
	}
	if r.inDisjunction && kind == cue.StructKind {
		if err := r.readRequired(v); err != nil {
			return nil, err
		}
	}
	a := only(kind)
	a.fixed = isFixed(v)
	a.closure.wildcard = kind == cue.TopKind
	if isOpenList(v) {
		a.list.literal, a.list.literals = v, 1
	}
	return alternatives{a}, nil
}

// readRequired looks for the faults for which a disjunction would drop the
// struct v without a word: a field that is in error, or recursive.
func (r reader) readRequired(v cue.Value) error {
	for fields, _ := v.Fields(cue.Optional(true)); fields.Next(); {
		if fields.Selector().ConstraintType() == cue.OptionalConstraint {
			continue
		}
		field, inner := fields.Value(), r
		if inner.place = r.at(fields.Selector().Unquoted()); len(inner.path) > maxFieldDepth {
			return r.refuseRecursion(field.Pos())
		}
		if _, err := inner.read(field); err != nil {
			return err
		}
		if err := field.Err(); err != nil {
			return inner.refuseInvalid(field, err)
		}
	}
	return nil
}

// isFixed reports whether v is a scalar constant or a list of fixed length.
func isFixed(v cue.Value) bool {
	return v.Kind() != cue.BottomKind && v.Kind() != cue.StructKind && !isOpenList(v)
}

// isBuiltin reports whether v is a builtin that is named but not called, as in
// list.UniqueItems. The cue package does not export the kind of functions.
func isBuiltin(v cue.Value) bool {
	op, _ := v.Eval().Expr()
	return v.IncompleteKind().String() == "func" || op == cue.CallOp && v.Source() == nil
}
