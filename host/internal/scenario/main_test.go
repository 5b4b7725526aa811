package scenario_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/skephost/skep/host/internal/scenario"
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/host/internal/workshop"
)

const repository = "../../.."

var (
	all  = regexp.MustCompile("")
	shop = sync.OnceValues(func() (*workshop.Workshop, error) { return workshop.Open(slog.Default()) })

	pangle = compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) {
		return shop.Find(context.Background(), "pangle")
	})
	probe = compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) {
		project, err := shop.Project(context.Background(), repository+"/host/testdata/probe")
		return project.Found, err
	})
)

type network func() (*virtual.Template, error)

func compileOnce(find func(*workshop.Workshop) (workshop.Found, error)) network {
	return sync.OnceValues(func() (*virtual.Template, error) {
		shop, err := shop()
		if err != nil {
			return nil, err
		}
		found, err := find(shop)
		if err != nil {
			return nil, err
		}
		return virtual.Compile(shop.Runtime, found.Bundle, found.Charter)
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// project returns a directory whose only scenario file is first.cue.
func project(t *testing.T, source string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.Mkdir(filepath.Join(dir, "scenarios"), 0o700))
	must(t, os.WriteFile(filepath.Join(dir, "scenarios", "first.cue"), []byte(source), 0o600))
	return dir
}

func play(t *testing.T, on network, dir string) scenario.Report {
	t.Helper()
	template, err := on()
	must(t, err)
	scenarios, err := scenario.Load(dir, all)
	must(t, err)
	return scenario.Run(t.Context(), template, scenarios)
}

func passes(t *testing.T, on network, dir string) {
	t.Helper()
	if report := play(t, on, dir); report.Err() != nil {
		t.Errorf("%v:\n%s", report.Err(), report)
	}
}

// output returns what skep test prints when it is run in the project.
func output(t *testing.T, on network, source string) string {
	t.Helper()
	dir := project(t, source)
	return filepath.ToSlash(strings.ReplaceAll(play(t, on, dir).String(), dir+string(filepath.Separator), ""))
}

func says(t *testing.T, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("got\n%s\nwant it to say %q", text, phrase)
		}
	}
}
