package schema

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cuelang.org/go/cue"
)

// strayKey is a key that no struct declares.
const strayKey = "\x00\n"

var strayPath = cue.MakePath(cue.Str(strayKey))

func matchesStrayKey(pattern string) bool {
	matches, _ := regexp.MatchString(pattern, strayKey)
	return matches
}

// strayValue returns what d, an alternative of v, asks of the value of an
// unknown key. It does not exist if d is closed.
//
// It finds out by offering such a key, because Value.Allows errs both ways: it
// calls #Closed & {...} open, and an open struct under a definition's _ closed.
// The key goes to v, as an evaluated alternative no longer knows its source.
func (p place) strayValue(d, v cue.Value) (cue.Value, error) {
	wanted := outline(d)
	isAlike := func(e cue.Value) bool { return outline(e) == wanted }
	offered := v.FillPath(strayPath, v.Context().CompileString("_"))
	open := filter(filter(disjuncts(offered), isAlike), acceptedStrayKey)
	if len(open) == 0 {
		return cue.Value{}, nil
	}
	stray := open[0].LookupPath(strayPath)
	differs := func(e cue.Value) bool { return fmt.Sprint(e.LookupPath(strayPath)) != fmt.Sprint(stray) }
	if len(open) != len(filter(disjuncts(v), isAlike)) || slices.ContainsFunc(open, differs) {
		return cue.Value{}, p.refuseAlike(v.Pos())
	}
	return stray, nil
}

func acceptedStrayKey(v cue.Value) bool {
	stray := v.LookupPath(strayPath)
	return stray.Exists() && !strings.Contains(fmt.Sprint(stray.Err()), "not allowed")
}

// outline tells a struct from its fellow alternatives by its fields and their
// constants. It is "" for any other value.
func outline(v cue.Value) string {
	fields, err := v.Fields(cue.Optional(true))
	if err != nil {
		return ""
	}
	constants := map[string]string{}
	for fields.Next() {
		if label := fields.Selector(); label.Unquoted() != strayKey {
			constants[label.String()] = ""
			if value := fields.Value(); isFixed(value) {
				constants[label.String()] = fmt.Sprint(value)
			}
		}
	}
	return fmt.Sprint(constants)
}
