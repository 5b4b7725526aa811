package lab

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/terminal"
)

// Verified is a history that holds.
type Verified struct {
	Network     string   `json:"network"`
	Instance    string   `json:"instance"`
	InstalledBy []string `json:"installedBy"`
	Entries     uint64   `json:"entries"`
	Hash        string   `json:"hash"` // of the last
	Versions    uint64   `json:"versions"`
	Checkpoints int      `json:"checkpoints"`
	Exhausted   uint64   `json:"takenAsRecorded"` // calls that ran out of fuel, or of rounds of fetching
	Withheld    uint64   `json:"withheld"`
}

// Verify runs every entry again and compares every byte. It also holds the history to checkpoints that were fetched earlier.
func (l Lab) Verify(ctx context.Context, from io.Reader, kept ...engine.Checkpoint) (v Verified, err error) {
	s, err := l.openWhole(from)
	if err != nil {
		return v, err
	}
	defer s.close()
	if i := slices.IndexFunc(kept, func(c engine.Checkpoint) bool { return c.Entry == 0 || c.Entry > s.Last }); i >= 0 {
		return v, fmt.Errorf("the export ends at entry %d, and cannot be held to a checkpoint at entry %d", s.Last, kept[i].Entry)
	}
	replay := engine.NewReplay(s.db, "r", l.Runtime, nil)
	defer replay.Close()
	err = s.each(ctx, func(e *engine.Entry) error {
		if err := replay.Verify(e); err != nil {
			return err
		}
		v.note(e)
		for _, checkpoint := range kept {
			if checkpoint.Entry == e.Seq {
				if err := s.Holds(checkpoint); err != nil {
					return err
				}
			}
		}
		return nil
	})
	v.Network, v.Instance, v.Withheld = s.Network, s.Instance, s.Withheld
	v.Entries, v.Hash, v.Checkpoints = s.Head.Seq, fmt.Sprintf("%x", s.Head.Hash), s.Signed+len(kept)
	return v, err
}

func (v *Verified) note(e *engine.Entry) {
	if e.Exhausted {
		v.Exhausted++
	}
	record := e.Record()
	if record == nil || record.State != change.Applied {
		return
	}
	if v.Versions = record.Number; record.Number == 1 {
		for _, signature := range record.Signatures {
			v.InstalledBy = append(v.InstalledBy, signature.Signer)
		}
	}
}

func (v Verified) String() string {
	page := terminal.NewPage(fmt.Sprintf("The history of %s holds: every entry ran again and gave the same bytes.", v.Network))
	page.Row("instance", v.Instance+", installed by "+strings.Join(v.InstalledBy, ", "))
	page.Row("entries", fmt.Sprintf("%d, ending in sha256:%s", v.Entries, v.Hash))
	page.Row("signed versions", fmt.Sprint(v.Versions))
	page.Row("signed checkpoints", fmt.Sprint(v.Checkpoints))
	if v.Exhausted > 0 {
		page.Row("taken as recorded", fmt.Sprint(v.Exhausted, " calls that ran out of fuel or of facts, and kept nothing"))
	}
	if v.Withheld > 0 {
		page.Row("not in the export", fmt.Sprint(v.Withheld, " later entries, which were still secret"))
	}
	return page.String()
}
