package remote

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"

	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/lab"
	"github.com/skephost/skep/host/internal/report"
)

// Export streams the network's history, for as long as that takes.
func (n Network) Export(ctx context.Context, o export.Options) (io.ReadCloser, error) {
	return n.open(ctx, http.MethodGet, fmt.Sprintf("/export?secrets=%t&from=%d", o.Secrets, o.First), nil)
}

// Backup streams the host's whole database, likewise.
func (n Network) Backup(ctx context.Context) (io.ReadCloser, error) {
	return n.open(ctx, http.MethodGet, "/backup", nil)
}

// longHistory takes more than a few seconds to read.
const longHistory = 50_000

// replayUnder returns a line on how recent history would have gone under a change, and refuses one that would have failed there.
func (n Network) replayUnder(ctx context.Context, l lab.Lab, trial lab.Trial) (string, error) {
	const escape = "--no-replay proposes it all the same, and tells the signers so"
	status, err := n.Status(ctx)
	if err != nil {
		return "", fmt.Errorf("recent history cannot be replayed: %w\n%s", err, escape)
	}
	first := trial.First(status.Journal.Entries)
	if first == 1 && status.Journal.Entries > longHistory {
		slog.Info("a new protocol is tried on the real state, so all the history is read", "entries", status.Journal.Entries)
	}
	// Of the secrets, only totals get into the line.
	history, err := n.Export(ctx, export.Options{Secrets: true, First: first})
	if err != nil {
		return "", err
	}
	defer history.Close()
	result, err := l.Try(ctx, history, trial)
	if err != nil {
		return "", fmt.Errorf("replaying recent history under the change: %w\n%s", err, escape)
	} else if result.Failures > 0 {
		return "", fmt.Errorf("under the change, %d calls of the last %d entries would have failed; the first is %s\n%s", result.Failures, result.Entries, result.FirstFailure, escape)
	}
	return report.Line(result), nil
}
