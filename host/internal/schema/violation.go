package schema

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
)

const (
	maxEchoBytes     = 48  // of a key, the only input that a violation repeats
	maxExpectedBytes = 400 // of what the schema wanted instead
)

// A Violation says where and how a value breaks a schema.
type Violation struct {
	// Path holds the keys and array indexes that lead to the fault, a missing or
	// unknown key included. A long key is cut short.
	Path    []string
	Problem string
}

func (v *Violation) Error() string {
	if len(v.Path) == 0 {
		return v.Problem
	}
	return strings.Join(v.Path, ".") + ": " + v.Problem
}

func violationf(format string, args ...any) *Violation {
	return &Violation{Problem: fmt.Sprintf(format, args...)}
}

// under adds a step to the front of the path, which is thus built only on failure.
func (v *Violation) under(key string) *Violation {
	v.Path = slices.Insert(v.Path, 0, clip(key, maxEchoBytes))
	return v
}

// clip makes text fit for a reply or a log: short, printable and valid UTF-8.
func clip(text string, limit int) string {
	var clipped strings.Builder
	for _, r := range text {
		if clipped.Len() >= limit {
			return clipped.String() + "…"
		}
		if !unicode.IsPrint(r) {
			r = unicode.ReplacementChar
		}
		clipped.WriteRune(r)
	}
	return clipped.String()
}

// expected describes n so as to follow "must be".
func (n *node) expected() string {
	switch {
	case n.Const != nil:
		return clip(string(n.Const), maxExpectedBytes)
	case n.Enum != nil:
		return "one of " + list(n.Enum, ", ", func(c json.RawMessage) string { return string(c) })
	case n.Type == "" && n.AnyOf != nil:
		return list(n.AnyOf, " or ", (*node).expected)
	case n.Type == "":
		return "a JSON value"
	case n.Type == typeNull:
		return "null"
	}
	phrase := "a " + n.Type
	if strings.ContainsAny(n.Type[:1], "aio") {
		phrase = "an " + n.Type
	}
	if n.Pattern != "" {
		phrase += " matching " + clip(n.Pattern, maxExpectedBytes)
	}
	if n.bounds != nil {
		phrase += " (" + list(n.bounds, " and ", bound.String) + ")"
	}
	return phrase
}

// requiredChoices lists the fields that the branches of anyOf ask for, if that
// is all they do.
func (n *node) requiredChoices() string {
	for _, branch := range n.AnyOf {
		if !reflect.DeepEqual(branch, &node{Required: branch.Required}) {
			return ""
		}
	}
	return list(n.AnyOf, " and ", func(branch *node) string { return strings.Join(branch.Required, " with ") })
}

// list joins the descriptions of as many items as a message has room for.
func list[T any](items []T, separator string, describe func(T) string) string {
	var joined strings.Builder
	for i, item := range items {
		if joined.Len() > maxExpectedBytes {
			break
		}
		if i > 0 {
			joined.WriteString(separator)
		}
		joined.WriteString(describe(item))
	}
	return clip(joined.String(), maxExpectedBytes)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
