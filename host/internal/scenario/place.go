package scenario

import (
	"cmp"
	"fmt"

	"cuelang.org/go/cue"
)

// Place is where a scenario or a step is written.
type Place struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

// placeOf prefers the expression that uses a helper to the helper. It is zero for what one of CUE's functions has made.
func placeOf(value cue.Value) Place {
	position := value.Pos()
	if source := value.Source(); source != nil && source.Pos().IsValid() {
		position = source.Pos()
	}
	return Place{position.Filename(), position.Line()}
}

func (p Place) String() string { return fmt.Sprint(p.File, ":", p.Line) }

func (p Place) compare(other Place) int {
	return cmp.Or(cmp.Compare(p.File, other.File), cmp.Compare(p.Line, other.Line))
}
