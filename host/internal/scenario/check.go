package scenario

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cuelang.org/go/cue"

	"github.com/skephost/skep/host/internal/jsontree"
)

// checkFields refuses a step with a field that its action would ignore.
func checkFields(fields jsontree.Object) error {
	name, err := actionOf(fields)
	if err != nil {
		return err
	}
	action := actions[name]
	for _, field := range action.needs {
		if _, given := fields[field]; !given {
			return fmt.Errorf("a step with %s needs %s", name, field)
		}
	}
	if action.needsOneOf != nil && !slices.ContainsFunc(action.needsOneOf, func(field string) bool { return fields[field] != nil }) {
		return fmt.Errorf("a step with %s needs %s", name, strings.Join(action.needsOneOf, " or "))
	}
	allowed := slices.Concat(action.needs, action.needsOneOf, action.takes)
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if field != name && !slices.Contains(allowed, field) {
			return fmt.Errorf("%s means nothing in a step with %s, which takes %q", field, name, allowed)
		}
	}
	return nil
}

func actionOf(fields jsontree.Object) (string, error) {
	all := slices.Sorted(maps.Keys(actions))
	named := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return fields[name] == nil })
	if len(named) != 1 {
		return "", fmt.Errorf("a step has one of %q, and this has %q", all, named)
	}
	return named[0], nil
}

var expectations = []string{"want", "lacks", "refused", "fails", "balances", "effects", "effect", "publishes", "commits", "site"}

// checkNothingDropped refuses an expectation that is written in a way which CUE leaves out of its data, and so would check nothing.
func checkNothingDropped(step cue.Value) (err error) {
	for _, name := range expectations {
		if value := step.LookupPath(cue.MakePath(cue.Str(name))); value.Exists() {
			err = errors.Join(err, checkAllData(name, value))
		} else if optional := step.LookupPath(cue.MakePath(cue.Str(name).Optional())); optional.Exists() && optional.Validate(cue.Concrete(true)) == nil {
			err = errors.Join(err, fmt.Errorf("%s? would not be checked; leave out the ?", name))
		}
	}
	return err
}

func checkAllData(path string, value cue.Value) (err error) {
	value, _ = value.Default()
	if value.Kind() != cue.StructKind && value.Kind() != cue.ListKind {
		return nil
	}
	fields, err := value.Fields(cue.All(), cue.Patterns(true))
	for err == nil && fields.Next() {
		selector := fields.Selector()
		field := path + "." + selector.String()
		if selector.Type() != cue.StringLabel && selector.Type() != cue.IndexLabel {
			return fmt.Errorf("%s would not be checked; write a plain field, and quote a name that starts with _ or #", field)
		}
		err = checkAllData(field, fields.Value())
	}
	return err
}
