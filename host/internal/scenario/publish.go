package scenario

import (
	"context"
	"errors"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
)

func (p *play) commits(_ context.Context, s *step) (virtual.Answer, error) {
	s.Want = s.Commits
	commits, err := p.network.Commits()
	return virtual.Answer{Body: treeOf(commits)}, err
}

// site answers with a file's text where that is wanted, and otherwise with whether it exists.
func (p *play) site(_ context.Context, s *step) (virtual.Answer, error) {
	if len(s.Site) == 0 {
		return virtual.Answer{}, errors.New("site: names no file")
	}
	got := jsontree.Object{}
	for path, want := range s.Site {
		file, err := p.network.File(path)
		if err != nil {
			return virtual.Answer{}, err
		}
		got[path] = file != nil
		if _, wantsText := want.(string); wantsText && file != nil {
			got[path] = string(file.Content)
		}
	}
	s.Want = jsontree.Canonical(s.Site)
	return virtual.Answer{Body: got}, nil
}

func (p *play) checkPublished(s *step, sinceEntry uint64, evidence *Failure) error {
	if s.Publishes == nil {
		return nil
	}
	events, err := p.network.PublishedAfter(sinceEntry)
	if err != nil {
		return err
	}
	if evidence.Differences = differences("publishes", treeOf(s.Publishes), treeOf(events)); len(evidence.Differences) > 0 {
		return errors.New("the events are not as wanted")
	}
	return nil
}
