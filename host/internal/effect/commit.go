package effect

import (
	"github.com/skephost/skep/host/internal/repo"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Commit adds to a network's site. That needs no outbox, so the effect ends at once.
// If the error is an [*abi.Denial], nothing was written.
func (b Book) Commit(request *abi.Effect, commit *abi.Commit, network string) error {
	if b.Charter.Site.MaxBytesPerDay == 0 {
		return notAllowed("the charter allows no commits; it needs site.maxBytesPerDay")
	}
	earlier, err := b.earlierTry(request.Key)
	if err != nil {
		return err
	}
	draft, err := repo.NewDraft(b.store(), commit, network, b.Ledger.Now)
	if err != nil {
		return err
	}
	count, err := b.roomToday("commits (site.maxBytesPerDay)", b.Charter.Site.MaxBytesPerDay, draft.Bytes)
	if err != nil {
		return err
	}

	count()
	draft.Save()
	outcome := abi.Outcome{Key: request.Key, Attempt: earlier.Outcome.Attempt + 1, Done: true, Commit: draft.Commit.String()}
	return b.end(&Effect{Outcome: outcome, Kind: abi.EffectCommit, Handler: request.Handler})
}
