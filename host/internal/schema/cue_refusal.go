package schema

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/token"
)

const (
	adviceHandler = "check it in the handler"
	adviceRegexp  = `use a regular expression, such as =~"^0x"`
	adviceTagged  = "write a disjunction of structs with a constant field, or check it in the handler"
)

// adviceByBuiltin says what to write for the builtins that authors reach for.
var adviceByBuiltin = map[string]string{
	"len":               "use strings.MinRunes, strings.MaxRunes, list.MinItems or list.MaxItems",
	"matchIf":           adviceTagged,
	"matchN":            "use a disjunction; for at least one of two fields, embed {a!: _} | {b!: _}",
	"strings.Contains":  adviceRegexp,
	"strings.HasPrefix": adviceRegexp,
	"strings.HasSuffix": adviceRegexp,
	"struct.MaxFields":  "use a list with list.MaxItems",
	"struct.MinFields":  "use a list, or embed {a!: _} | {b!: _}",
	"time.Time":         "use an int of Unix seconds, or a regular expression",
}

// refuse returns an error of the form "bundle.cue:12:3: body.note: problem; advice".
func (p place) refuse(pos token.Pos, format string, args ...any) error {
	message := fmt.Sprintf(format, args...)
	if len(p.path) > 0 {
		message = strings.Join(p.path, ".") + ": " + message
	}
	if pos.IsValid() {
		message = pos.String() + ": " + message
	}
	return errors.New(message)
}

func (p place) refuseLost(pos token.Pos, what any, advice string) error {
	return p.refuse(pos, "%v cannot be carried into JSON Schema; %s", what, advice)
}

func (p place) refuseBuiltin(pos token.Pos, name string) error {
	return p.refuseLost(pos, name, cmp.Or(adviceByBuiltin[name], adviceHandler))
}

func (p place) refuseRecursion(pos token.Pos) error {
	what := fmt.Sprintf("recursion, or nesting more than %d deep,", maxFieldDepth)
	return p.refuseLost(pos, what, "write out the levels, or use _ and check it in the handler")
}

func (p place) refuseAlike(pos token.Pos) error {
	return p.refuseLost(pos, "a choice of lists or structs that look alike", "write [...(A | B)], or tell structs apart by a constant field")
}

// refuseInvalid passes on CUE's own complaint about v.
func (p place) refuseInvalid(v cue.Value, err error) error {
	switch complaint := err.Error(); {
	case strings.Contains(complaint, "list.MinItems"):
		return p.refuse(v.Pos(), "%v; CUE holds list.MinItems against the open list itself here, so write [T, ...T]", err)
	case strings.Contains(complaint, "structural cycle"):
		return p.refuseRecursion(v.Pos())
	}
	return p.refuse(v.Pos(), "%v", err)
}
