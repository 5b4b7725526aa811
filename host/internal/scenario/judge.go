package scenario

import (
	"errors"
	"fmt"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
)

// judge holds what came of a step to what it expects.
func (p *play) judge(s *step, answer virtual.Answer, evidence *Failure) (err error) {
	if evidence.Fault, err = p.checkFaults(s.Fails); err != nil {
		return err
	}
	if err := s.checkRefusal(answer.Refused); err != nil {
		return err
	}
	if s.Want != nil {
		if evidence.Differences = differences("", treeOf(s.Want), answer.Body); len(evidence.Differences) > 0 {
			return errors.New("the answer is not as wanted")
		}
	}
	for _, path := range s.Lacks {
		if err := p.checkLacks(path, answer.Body); err != nil {
			return fmt.Errorf("lacks: %w", err)
		}
	}
	return nil
}

// checkFaults returns the first fault that was not expected. With no cause given, none is.
func (p *play) checkFaults(cause string) (*virtual.Note, error) {
	failed := false
	for _, note := range p.network.Log.Take() {
		switch {
		case !note.Fault:
			p.notes = append(p.notes, note)
		case cause == "":
			return &note, errors.New(note.Message)
		case !strings.Contains(note.Cause(), cause):
			return &note, fmt.Errorf("%s, but not with %q", note.Message, cause)
		default:
			failed = true
		}
	}
	if cause != "" && !failed {
		return nil, fmt.Errorf("nothing failed, but a failure with %q is wanted", cause)
	}
	return nil, nil
}

func (s *step) checkRefusal(code string) error {
	switch {
	case code == s.Refused, code == virtual.PluginFailed && s.Refused == "" && s.Fails != "":
		return nil
	case s.Refused == "":
		return fmt.Errorf("it was refused with %s", code)
	case code == "":
		return fmt.Errorf("it was not refused, but %s is wanted", s.Refused)
	}
	return fmt.Errorf("it was refused with %s, but %s is wanted", code, s.Refused)
}

// checkLacks is not satisfied by a mistyped path, which every answer lacks.
func (p *play) checkLacks(path string, body any) error {
	cut := strings.LastIndexByte(path, '.')
	parent, field := path[:max(cut, 0)], path[cut+1:]
	if value, exists := at(body, path); exists {
		return fmt.Errorf("the answer has %s: %s", path, jsontree.Canonical(value))
	} else if _, exists := at(body, parent); !exists {
		return fmt.Errorf("the answer has no %s to look in", parent)
	} else if !p.fields[field] {
		return fmt.Errorf("no earlier answer had a field %q, so it may be mistyped; first take a step that shows it", field)
	}
	return nil
}

func (p *play) noteFields(value any) {
	switch value := value.(type) {
	case jsontree.Object:
		for field, below := range value {
			p.fields[field] = true
			p.noteFields(below)
		}
	case []any:
		for _, item := range value {
			p.noteFields(item)
		}
	}
}
