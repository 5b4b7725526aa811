package schema

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
)

// check returns the first fault in v, or nil.
//
// Callers' input does not go through the jsonschema package: it gathers every
// fault before it returns, expands numbers like 1e999999 into big.Rat, and
// counts an unpaired surrogate as three characters. Tests hold the two to the
// same verdicts on everything else.
func (n *node) check(v any) *Violation {
	if !hasType(v, n.Type) || n.allowed != nil && !slices.ContainsFunc(n.allowed, equalTo(v)) {
		return violationf("must be %s", n.expected())
	}
	var violation *Violation
	switch v := v.(type) {
	case json.Number:
		violation = n.checkNumber(v)
	case string:
		violation = n.checkString(v)
	case []any:
		violation = n.checkArray(v)
	case map[string]any:
		violation = n.checkObject(v)
	}
	if violation != nil {
		return violation
	}
	for _, part := range n.AllOf {
		if violation := part.check(v); violation != nil {
			return violation
		}
	}
	if n.Not != nil && n.Not.check(v) == nil {
		if n.Not.Pattern != "" {
			return violationf("must not match %s", clip(n.Not.Pattern, maxExpectedBytes))
		}
		return violationf("must not be %s", n.Not.expected())
	}
	if n.AnyOf != nil {
		return n.checkBranches(v)
	}
	return nil
}

// hasType reports whether v is of the given type, "" being any. It lets every
// number pass for an integer: checkNumber looks at the digits.
func hasType(v any, want string) bool {
	got := typeOf(v)
	return got != "" && (want == "" || want == got || want == typeInteger && got == typeNumber)
}

func typeOf(v any) string {
	switch v.(type) {
	case nil:
		return typeNull
	case bool:
		return typeBoolean
	case json.Number:
		return typeNumber
	case string:
		return typeString
	case []any:
		return typeArray
	case map[string]any:
		return typeObject
	}
	return ""
}

func equalTo(v any) func(any) bool {
	return func(constant any) bool { return equal(constant, v) }
}

func equal(constant, v any) bool {
	switch constant := constant.(type) {
	case json.Number:
		number, ok := v.(json.Number)
		return ok && equalNumbers(constant, number)
	case []any:
		array, ok := v.([]any)
		return ok && slices.EqualFunc(constant, array, equal)
	case map[string]any:
		object, ok := v.(map[string]any)
		return ok && maps.EqualFunc(constant, object, equal)
	}
	return constant == v
}

func (n *node) checkArray(array []any) *Violation {
	if len(array) < n.MinItems {
		return violationf("must have at least %s", count(n.MinItems, "item"))
	}
	if n.MaxItems != nil && len(array) > *n.MaxItems {
		return violationf("must have at most %s", count(*n.MaxItems, "item"))
	}
	if n.Items == nil {
		return nil
	}
	for i, item := range array {
		if violation := n.Items.check(item); violation != nil {
			return violation.under(strconv.Itoa(i))
		}
	}
	return nil
}

func (n *node) checkObject(object map[string]any) *Violation {
	for _, name := range n.Required {
		if _, ok := object[name]; !ok {
			return violationf("is required").under(name)
		}
	}
	declared := 0
	for _, name := range n.names {
		if value, ok := object[name]; ok {
			declared++
			if violation := n.Properties[name].check(value); violation != nil {
				return violation.under(name)
			}
		}
	}
	if n.keyPatterns == nil && (n.AdditionalProperties == nil || declared == len(object)) {
		return nil
	}
	// Report the least faulty key, as map order would vary, without sorting
	// what may be a great many.
	var least *Violation
	var leastKey string
	for key, value := range object {
		if least != nil && key > leastKey {
			continue
		}
		if violation := n.checkEntry(key, value); violation != nil {
			least, leastKey = violation, key
		}
	}
	if least == nil {
		return nil
	}
	return least.under(leastKey)
}

// checkEntry applies patternProperties and additionalProperties.
func (n *node) checkEntry(key string, value any) *Violation {
	_, known := n.Properties[key]
	for _, pattern := range n.keyPatterns {
		if pattern.key.MatchString(withoutSurrogates(key)) {
			known = true
			if violation := pattern.value.check(value); violation != nil {
				return violation
			}
		}
	}
	switch {
	case known || n.AdditionalProperties == nil:
		return nil
	case n.AdditionalProperties.schema == nil:
		return violationf("is not a known field")
	}
	return n.AdditionalProperties.schema.check(value)
}

// checkBranches applies anyOf. When no branch fits, it reports on the one that
// the caller most likely meant: the tagged one, or else the one of the right
// type whose fault lies deepest.
func (n *node) checkBranches(v any) *Violation {
	if object, ok := v.(map[string]any); ok {
		if tag, ok := object[n.tag].(string); ok && n.branchByTag[tag] != nil {
			return n.branchByTag[tag].check(v)
		}
	}
	var deepest *Violation
	tried := 0
	for _, branch := range n.AnyOf {
		if !hasType(v, branch.Type) {
			continue
		}
		violation := branch.check(v)
		if violation == nil {
			return nil
		}
		if tried++; deepest == nil || len(violation.Path) > len(deepest.Path) {
			deepest = violation
		}
	}
	if tried > 1 {
		if choices := n.requiredChoices(); choices != "" {
			return violationf("must have at least one of %s", choices)
		}
	}
	if tried == 0 || tried > 1 && len(deepest.Path) == 0 {
		return violationf("must be %s", n.expected())
	}
	return deepest
}
