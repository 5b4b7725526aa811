package remote

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/skephost/skep/host/internal/change"
)

// Applied is how a change stands once the host has taken it.
type Applied struct{ *change.Record }

// Apply returns when the change is in force or waits for its timelock. It fails if the change does.
func (n Network) Apply(ctx context.Context, file change.File) (Applied, error) {
	file.Bundles = map[string][]byte{file.Change.Bundle: file.Bundles[file.Change.Bundle]} // the host has the old one
	if file.Bundles[file.Change.Bundle] == nil {
		file.Bundles = nil
	}
	var record *change.Record
	if err := n.do(ctx, http.MethodPost, "/changes", file, &record); err != nil {
		return Applied{}, err
	}
	if record.State.HoldsCommands() {
		slog.Info("the state is being migrated; that goes on if you stop waiting")
	}
	for ; record.State.HoldsCommands(); time.Sleep(100 * time.Millisecond) {
		status, err := n.Status(ctx)
		if err != nil {
			return Applied{}, fmt.Errorf("the change was accepted, and skep status will say how it ends: %w", err)
		}
		if status.Latest != nil && status.Latest.Entry == record.Entry {
			record = status.Latest
		} else if record = status.Change; record.Terms != file.Change.Terms {
			return Applied{}, fmt.Errorf("later changes have overtaken it; skep history says how it ended")
		}
	}
	if record.State != change.Applied && record.State != change.Pending {
		ending := fate(record)
		if record.State == change.Cancelled {
			ending = "was " + ending
		}
		return Applied{}, fmt.Errorf("the change %s, and version %d runs on with its data whole\n%s", ending, record.Number-1, record.Reason)
	}
	return Applied{record}, nil
}

func (a Applied) String() string {
	if a.State == change.Pending {
		return fmt.Sprintf("Version %d of %s is %s. Until then anyone can see it with skep history, and any signer can cancel it.", a.Number, a.Network, fate(a.Record))
	}
	return fmt.Sprintf("Version %d of %s is in force.", a.Number, a.Network)
}

// Pending returns the change that a signer can cancel now.
func (n Network) Pending(ctx context.Context) (*change.Record, error) {
	history, err := n.History(ctx)
	if err != nil {
		return nil, err
	} else if history.Open() == nil {
		return nil, fmt.Errorf("no change of %s is pending; skep propose --rollback undoes one that is in force", n.Name)
	}
	return history.Open(), nil
}

// Cancel takes a signature of the pending change's cancellation.
func (n Network) Cancel(ctx context.Context, by change.Signature) error {
	return n.do(ctx, http.MethodPost, "/changes/cancel", by, new(any))
}
