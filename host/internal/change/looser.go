package change

import (
	"math/big"
	"slices"
)

// The fields of a manifest, and the keywords of its schemas, that limit something.
var (
	ceilings = []string{"fuel", "memoryMiB", "lifetimeSeconds", "maximum", "exclusiveMaximum", "maxLength", "x-maxUtf16Length", "maxItems"}
	floors   = []string{"minimum", "exclusiveMinimum", "minLength", "minItems"}
	// Nothing is known of one that is replaced, so it may be looser.
	conditions = []string{
		"input", "scope", "signed", "type", "const", "pattern", "required",
		"items", "properties", "patternProperties", "additionalProperties", "not", "allOf", "anyOf",
	}

	narrowestFirst = []string{`"operator"`, `"wallet"`, `"public"`}
)

// loosens judges a difference between two manifests.
func loosens(d Difference) bool {
	field, parent := d.Path[len(d.Path)-1], ""
	if len(d.Path) > 1 {
		parent = d.Path[len(d.Path)-2]
	}
	before, wasNumber := new(big.Float).SetString(string(d.Before))
	after, isNumber := new(big.Float).SetString(string(d.After))
	switch {
	case d.Path[0] == "constants" || parent == "properties" || parent == "tools" && len(d.Path) == 2:
		return false // a name of the author's, not a keyword
	case parent == "patternProperties":
		return true // one that goes frees its keys' values, and one that comes may admit more keys
	case slices.Contains(ceilings, field):
		return wasNumber && (!isNumber || after.Cmp(before) >= 0)
	case slices.Contains(floors, field):
		return wasNumber && (!isNumber || after.Cmp(before) <= 0)
	case field == "access":
		return slices.Index(narrowestFirst, string(d.After)) > slices.Index(narrowestFirst, string(d.Before))
	case field == "cors":
		return string(d.After) == "true"
	case field == "enum":
		return d.After == nil && d.Before[0] == '[' || d.After != nil && (d.Before != nil || d.After[0] != '[')
	}
	return d.Before != nil && (slices.Contains(conditions, field) || len(d.Path) > 2 && d.Path[2] == "signed")
}
