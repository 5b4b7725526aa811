package remote

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/terminal"
)

// History fetches the network's changes, and checks every link and signature.
func (n Network) History(ctx context.Context) (history change.History, err error) {
	for more := true; more; {
		var page gateway.Changes
		if err := n.do(ctx, http.MethodGet, fmt.Sprint("/changes?from=", len(history)), nil, &page); err != nil {
			return nil, err
		}
		history, more = append(history, page.Changes...), page.Next != 0 && len(page.Changes) > 0
	}
	if err := history.Verify(); err != nil {
		return nil, fmt.Errorf("what %s says of its changes does not hold: %w", n.Host, err)
	} else if history[0].Network != n.Name {
		return nil, fmt.Errorf("%s has answered with the history of %.32q", n.Host, history[0].Network)
	}
	return history, nil
}

// Bundle fetches one that the history names, and checks that it is that one.
func (n Network) Bundle(ctx context.Context, digest string) (*bundle.Bundle, error) {
	packed, err := n.exchange(ctx, http.MethodGet, "/bundles/"+digest, nil)
	if err != nil {
		return nil, err
	} else if bundle.Digest(packed) != digest {
		return nil, fmt.Errorf("%s has sent another bundle than sha256:%.64s", n.Host, digest)
	}
	return bundle.Open(packed)
}

// Review shows what one of the history's changes does.
func (n Network) Review(ctx context.Context, history change.History, record *change.Record) (*change.Review, error) {
	file := &change.File{Change: record.Change, Before: history.Version(record.Number - 1).Terms, Bundles: map[string][]byte{}}
	for _, digest := range []string{file.Before.Bundle, record.Bundle} {
		if file.Before.Bundle == record.Bundle {
			break
		}
		b, err := n.Bundle(ctx, digest)
		if err != nil {
			return nil, err
		}
		file.Bundles[digest] = b.Packed
	}
	return file.Review()
}

// Audit is a network's public record, as checked by whoever fetched it.
type Audit struct {
	Changes change.History `json:"changes"`
	Review  *change.Review `json:"review,omitempty"`
	Bundle  *bundle.Bundle `json:"-"` // that is running
}

// Audit also reviews the change that brought a version or, for 0, the one that is open.
func (n Network) Audit(ctx context.Context, version uint64) (a Audit, err error) {
	if a.Changes, err = n.History(ctx); err != nil {
		return a, err
	}
	reviewed := a.Changes.Open()
	if version != 0 {
		if reviewed = a.Changes.Version(version); reviewed == nil || version == 1 {
			return a, fmt.Errorf("no change has brought a version %d; the install is 1, and %d is in force", version, a.Changes.InForce().Number)
		}
	}
	var reviewErr error
	if reviewed != nil {
		a.Review, reviewErr = n.Review(ctx, a.Changes, reviewed)
	}
	a.Bundle, err = n.Bundle(ctx, a.Changes.InForce().Bundle)
	return a, errors.Join(reviewErr, err)
}

func (a Audit) String() string {
	inForce := a.Changes.InForce()
	page := terminal.NewPage(
		fmt.Sprintf("%s, instance %s, runs version %d: the bundle sha256:%s", inForce.Network, inForce.Instance, inForce.Number, inForce.Bundle),
		"The bundle is the one that was signed, and every signature back to the install holds.")
	page.Heading("Changes")
	for _, r := range a.Changes {
		page.Row(fmt.Sprint("version ", r.Number), fmt.Sprintf("sha256:%.12s", r.Digest()), fate(r), a.touched(r), strings.Join(r.Signers(), " "), r.Note)
	}
	if a.Review == nil {
		return page.String()
	}
	return page.String() + "\n\n" + a.Review.String()
}

func (a Audit) touched(r *change.Record) string {
	before := a.Changes.Version(r.Number - 1)
	if before == nil {
		return "install"
	}
	var parts []string
	for _, part := range [][3]string{{"bundle", before.Bundle, r.Bundle}, {"params", before.Params, r.Params}, {"charter", before.Charter, r.Charter}} {
		if part[1] != part[2] {
			parts = append(parts, part[0])
		}
	}
	return strings.Join(parts, ", ")
}

func fate(r *change.Record) string {
	switch {
	case r.State == change.Pending:
		return "pending until " + when(r.DueAt)
	case r.State.Open():
		return string(r.State)
	case r.CancelledBy != nil:
		return fmt.Sprintf("cancelled at %s by %s", when(r.EndedAt), r.CancelledBy.Signer)
	}
	return fmt.Sprintf("%s at %s", r.State, when(r.EndedAt))
}

func when(unixMilli int64) string { return time.UnixMilli(unixMilli).UTC().Format(time.RFC3339) }
