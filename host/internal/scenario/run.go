package scenario

import (
	"context"
	"errors"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/terminal"
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/host/internal/workshop"
)

// Test builds the project in dir and plays those of its scenarios whose names match.
func Test(ctx context.Context, shop *workshop.Workshop, dir string, only *regexp.Regexp) (Report, error) {
	project, err := shop.Project(ctx, dir)
	if err != nil {
		return Report{}, err
	}
	scenarios, err := Load(dir, only)
	if err != nil {
		return Report{}, err
	}
	template, err := virtual.Compile(shop.Runtime, project.Bundle, project.Charter)
	if err != nil {
		// It may quote a plugin.
		return Report{}, errors.New(terminal.NewPage(strings.Split(engine.WithStack(err).Error(), "\n")...).String())
	}
	defer template.Close()
	return Run(ctx, template, scenarios), ctx.Err()
}

// Run plays each scenario on a network of its own, as far as its first failure.
func Run(ctx context.Context, template *virtual.Template, scenarios []Scenario) Report {
	report := Report{make([]Result, len(scenarios))}
	var playing errgroup.Group
	playing.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range scenarios {
		playing.Go(func() error {
			failure := s.playOn(ctx, template)
			report.Scenarios[i] = Result{s.name, s.place, failure == nil, failure}
			return nil
		})
	}
	_ = playing.Wait() // what goes wrong is in the results
	return report
}
