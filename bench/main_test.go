package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skephost/skep/host/bench/plugin"
	"github.com/skephost/skep/host/bench/report"
	"github.com/skephost/skep/host/bench/server"
)

func TestMain(m *testing.M) {
	server.BecomeEchoIfAsked()
	os.Exit(m.Run())
}

func TestServersCanBeMeasured(t *testing.T) {
	skep := filepath.Join(t.TempDir(), "skep")
	build := exec.CommandContext(t.Context(), "go", "build", "-o", skep, "./host/cmd/skep")
	build.Dir = ".."
	if printed, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building skep: %v\n%s", err, printed)
	}
	plan := server.Plan{Skep: skep, Dir: t.TempDir(), Rounds: 1, Agents: 2, Calls: 100, Threads: 200, Changes: 1, Entries: 300}
	sections, err := server.Measure(t.Context(), plan)
	checkFigures(t, sections, err)
	sections, err = server.MeasureChanges(t.Context(), plan)
	checkFigures(t, sections, err)
	sections, err = server.MeasureReplay(t.Context(), plan)
	checkFigures(t, sections, err)
}

func TestPluginsCanBeMeasured(t *testing.T) {
	sections, err := plugin.Measure(t.Context(), plugin.Plan{Rounds: 1, Calls: 10})
	checkFigures(t, sections, err)
}

func checkFigures(t *testing.T, sections []report.Section, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range sections {
		for _, row := range section.Rows {
			if !(row.Value > 0) {
				t.Errorf("%s: %s is %v", section.Title, row.Name, row.Value)
			}
		}
	}
	var table strings.Builder
	if err := (report.Report{Sections: sections}).WriteTable(&table); err != nil || !strings.Contains(table.String(), " met") {
		t.Errorf("the table judges no goal (error: %v):\n%s", err, &table)
	}
}
