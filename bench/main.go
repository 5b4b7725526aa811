// Bench measures skep beside its peers and prints the figures with their goals.
// A missed goal is reported; only a failed measurement is an error.
//
// It runs on Linux, from this directory, where it finds the guests' source.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/skephost/skep/host/bench/meter"
	"github.com/skephost/skep/host/bench/plugin"
	"github.com/skephost/skep/host/bench/report"
	"github.com/skephost/skep/host/bench/server"
)

func main() {
	server.BecomeEchoIfAsked()
	log.SetFlags(0)
	log.SetPrefix("bench: ")
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	servers, plugins := server.FullPlan, plugin.FullPlan
	flag.StringVar(&servers.Skep, "skep", "../bin/skep", "the skep `binary` to measure")
	flag.StringVar(&servers.Dir, "dir", ".", "a `directory` on a real disk, for the servers' temporary data")
	flag.IntVar(&servers.Entries, "entries", servers.Entries, "the `number` of entries to replay")
	only := flag.String("only", "", "measure one `part`: server, changes, replay or plugin")
	asJSON := flag.Bool("json", false, "report as JSON")
	flag.Parse()
	if !slices.Contains([]string{"", "server", "changes", "replay", "plugin"}, *only) {
		return fmt.Errorf("-only takes server, changes, replay or plugin, not %q", *only)
	}
	if *only != "plugin" && meter.IsInMemory(servers.Dir) {
		return fmt.Errorf("%s is in memory, where a sync costs nothing; pass -dir with a directory on a disk", servers.Dir)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	result := report.Report{Machine: meter.ThisMachine()}
	for _, part := range []struct {
		name    string
		measure func() ([]report.Section, error)
	}{
		{"server", func() ([]report.Section, error) { return server.Measure(ctx, servers) }},
		{"changes", func() ([]report.Section, error) { return server.MeasureChanges(ctx, servers) }},
		{"replay", func() ([]report.Section, error) { return server.MeasureReplay(ctx, servers) }},
		{"plugin", func() ([]report.Section, error) { return plugin.Measure(ctx, plugins) }},
	} {
		if *only != "" && *only != part.name {
			continue
		}
		sections, err := part.measure()
		if err != nil {
			return err
		}
		result.Sections = append(result.Sections, sections...)
	}
	if *asJSON {
		return result.WriteJSON(os.Stdout)
	}
	return result.WriteTable(os.Stdout)
}
