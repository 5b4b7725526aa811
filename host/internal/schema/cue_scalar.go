package schema

import (
	"encoding/json"
	"regexp"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/token"
)

var typeByKind = map[cue.Kind]string{
	cue.TopKind:    "",
	cue.NullKind:   typeNull,
	cue.BoolKind:   typeBoolean,
	cue.IntKind:    typeInteger,
	cue.NumberKind: typeNumber,
	cue.StringKind: typeString,
	cue.ListKind:   typeArray,
}

// goOnlySyntax finds what Go's regular expressions have and those of
// JavaScript, which clients use on the published schema, do not.
var goOnlySyntax = regexp.MustCompile(`\(\?[^:<]|\\[AzQ]|\\x\{|\\[pP][^{]|\[:\^?[a-z]+:\]`)

// convertConstant translates d, a concrete alternative of v.
func (p place) convertConstant(d, v cue.Value) (*node, error) {
	if err := p.checkConstant(d, v.Pos()); err != nil {
		return nil, err
	}
	text, err := d.MarshalJSON()
	if err != nil {
		return nil, p.refuseInvalid(v, err)
	}
	switch d.Kind() {
	case cue.NullKind:
		return &node{Type: typeNull}, nil
	case cue.FloatKind:
		return &node{Type: typeNumber, Const: text}, nil
	}
	return &node{Type: typeByKind[d.Kind()], Const: text}, nil
}

// checkConstant makes sure that only one value fits d. A list of fixed length
// is concrete to CUE even when its items are types.
func (p place) checkConstant(d cue.Value, pos token.Pos) error {
	switch {
	case d.Kind() == cue.BytesKind:
		return p.refuseKind(pos, cue.BytesKind)
	case !isFixed(d):
		return p.refuseLost(pos, "a list of fixed length", "use [...T] with list.MinItems and list.MaxItems, or a struct")
	case d.Kind() == cue.ListKind:
		for items, _ := d.List(); items.Next(); {
			if err := p.checkConstant(items.Value(), pos); err != nil {
				return err
			}
		}
	}
	return nil
}

// convertScalar translates d, an alternative of v that is a type with bounds.
func (p place) convertScalar(d, v cue.Value) (*node, error) {
	jsonType, ok := typeByKind[d.IncompleteKind()]
	if !ok {
		return nil, p.refuseKind(v.Pos(), d.IncompleteKind())
	}
	n := &node{Type: jsonType}
	return n, p.constrain(n, d.Eval(), v)
}

func (p place) refuseKind(pos token.Pos, kind cue.Kind) error {
	switch kind {
	case cue.FloatKind:
		return p.refuseLost(pos, "float, which tells 1.0 from 1,", "use number")
	case cue.BytesKind:
		return p.refuseLost(pos, "bytes", "use a string of hex digits")
	}
	return p.refuseLost(pos, "a constraint with no type", "name the types that are allowed")
}

// constrain adds an evaluated constraint of v to n.
func (p place) constrain(n *node, constraint, v cue.Value) error {
	op, args := constraint.Expr()
	switch op {
	case cue.NoOp:
		return nil
	case cue.AndOp:
		for _, arg := range args {
			if err := p.constrain(n, arg, v); err != nil {
				return err
			}
		}
		return nil
	case cue.CallOp:
		return p.constrainLength(n, builtinName(args[0]), args[1:], v)
	case cue.RegexMatchOp, cue.NotRegexMatchOp:
		return p.constrainPattern(n, op, args[0], v)
	case cue.NotEqualOp:
		excluded, err := p.convertConstant(args[0], v)
		if err != nil {
			return err
		}
		if excluded.Const != nil {
			excluded.Type = ""
		}
		n.exclude(excluded)
		return nil
	}
	keyword := map[cue.Op]*json.Number{
		cue.GreaterThanEqualOp: &n.Minimum,
		cue.GreaterThanOp:      &n.ExclusiveMinimum,
		cue.LessThanEqualOp:    &n.Maximum,
		cue.LessThanOp:         &n.ExclusiveMaximum,
	}[op]
	// CUE keeps only the tightest bound of each sort, so none comes twice.
	if keyword == nil || *keyword != "" || args[0].Kind()&cue.NumberKind == 0 {
		return p.refuseLost(v.Pos(), constraint, adviceRegexp)
	}
	limit, err := args[0].MarshalJSON()
	*keyword = json.Number(limit)
	return err
}

func (p place) constrainLength(n *node, name string, args []cue.Value, v cue.Value) error {
	if name != "strings.MinRunes" && name != "strings.MaxRunes" {
		return p.refuseBuiltin(v.Pos(), name)
	}
	limit, err := p.limit(v, args)
	if name == "strings.MinRunes" {
		n.MinLength = max(n.MinLength, limit)
	} else if n.MaxLength == nil || limit < *n.MaxLength {
		n.MaxLength = &limit
		if p.utf16 {
			n.MaxUTF16Length = &limit
		}
	}
	return err
}

func (p place) constrainPattern(n *node, op cue.Op, arg, v cue.Value) error {
	pattern, err := arg.String()
	if err == nil {
		_, err = regexp.Compile(pattern)
	}
	if err != nil {
		return p.refuseInvalid(v, err)
	}
	unescaped := strings.NewReplacer(`\\`, "_", `\(`, "_", `\[`, "_").Replace(pattern)
	if found := goOnlySyntax.FindString(unescaped); found != "" {
		return p.refuseLost(v.Pos(), found+" in a regular expression", "use syntax that JavaScript has too, such as [a-fA-F], ^ and $")
	}
	switch {
	case op == cue.NotRegexMatchOp:
		n.exclude(&node{Pattern: pattern})
	case n.Pattern == "":
		n.Pattern = pattern
	default:
		n.AllOf = append(n.AllOf, &node{Pattern: pattern})
	}
	return nil
}

func (n *node) exclude(excluded *node) {
	if n.Not == nil {
		n.Not = excluded
	} else {
		n.AllOf = append(n.AllOf, &node{Not: excluded})
	}
}
