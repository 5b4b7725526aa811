package change

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
)

// Assignment is NAME=VALUE on a command line.
type Assignment struct{ Name, Value string }

func (a Assignment) String() string { return a.Name + "=" + a.Value }

// Assignments refuses a name that comes twice.
func Assignments(texts []string, usage string) (all []Assignment, err error) {
	for _, text := range texts {
		name, value, ok := strings.Cut(text, "=")
		if name = strings.TrimSpace(name); !ok || name == "" {
			return nil, fmt.Errorf("%s, not %q", usage, text)
		} else if slices.ContainsFunc(all, func(a Assignment) bool { return a.Name == name }) {
			return nil, fmt.Errorf("%s is given twice", name)
		}
		all = append(all, Assignment{name, value})
	}
	return all, nil
}

// WithParam returns params with the one at a dotted path moved. The value is JSON, but text needs no quotes.
func WithParam(params jsontree.Object, param Assignment) jsontree.Object {
	value, err := jsontree.Parse([]byte(param.Value))
	_, isText := value.(string)
	if _, wasText := jsontree.At(params, param.Name).(string); err != nil || wasText && !isText {
		value = param.Value
	}
	for _, step := range slices.Backward(strings.Split(param.Name, ".")) {
		value = jsontree.Object{step: value}
	}
	return jsontree.Merge(params, value.(jsontree.Object))
}
