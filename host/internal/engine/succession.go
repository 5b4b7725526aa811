package engine

import (
	"errors"
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// TryOut finds, with no network, all that a host would hold against a new version but for what depends on the state.
func TryOut(runtime *sandbox.Runtime, inForce *change.Terms, running *bundle.Bundle, next *change.Terms, b *bundle.Bundle) error {
	current, err := new(Program).startVersion(runtime, inForce, running)
	if err != nil {
		return err
	}
	defer current.Close()
	successor, err := current.successor(runtime, next, b)
	if err != nil {
		return WithStack(err)
	}
	return successor.Close()
}

// successor starts a new version beside p, if it is fit to follow it.
func (p *Program) successor(runtime *sandbox.Runtime, version *change.Terms, b *bundle.Bundle) (*Program, error) {
	if err := version.Vet(b); err != nil {
		return nil, err
	}
	next, err := p.startVersion(runtime, version, b)
	if err != nil {
		return nil, err
	}
	from, to := p.Manifest.Layout, next.Manifest.Layout
	if err = next.Rehearse(p); err == nil && from != to && next.Handlers[abi.MigrationFrom(from)] != abi.KindMigration {
		err = change.Refuse("needs_migration", "the state is in layout %d, and the bundle, whose layout is %d, has no migration from it; it needs an sdk.MigrateFrom(%[1]d, …)", from, to)
	}
	if err != nil {
		return nil, errors.Join(err, next.Close())
	}
	return next, nil
}

// checkState refuses a program that would misread what the one in force has stored.
func (p *Program) checkState(s *standing, state store.Reader) error {
	inForce := s.program
	if err := p.checkDecimals(s.history, state); err != nil || p.Manifest.Layout != inForce.Manifest.Layout {
		return err
	}
	if err := p.checkIndexes(inForce, state); err != nil {
		return err
	}
	return p.checkStored(inForce, state)
}

func (p *Program) checkDecimals(history change.History, state store.Reader) error {
	for _, name := range slices.Sorted(maps.Keys(p.Charter.Assets)) {
		if old, listed := history.Decimals(name); !listed || old == p.Charter.Assets[name].Decimals {
			continue
		}
		if used, err := holdsAny(state, store.AreaBalances+name+"/"); err != nil {
			return err
		} else if used {
			return change.Refuse("unfit_change", "charter: assets.%s.decimals: cannot change, since the ledger holds amounts of it", name)
		}
	}
	return nil
}

func (p *Program) checkIndexes(inForce *Program, state store.Reader) error {
	indexes := p.protocol.description.Indexes
	for _, name := range slices.Sorted(maps.Keys(indexes)) {
		if _, keptUp := inForce.protocol.description.Indexes[name]; keptUp {
			continue
		}
		if stored, err := holdsAny(state, store.AreaState+string(indexes[name])); err != nil {
			return err
		} else if stored {
			return change.Refuse("needs_migration", "the index %.80q would leave out what is stored already; raise the manifest's layout, and fill it with sdk.Reindex in a migration", name)
		}
	}
	return nil
}

func holdsAny(state store.Reader, prefix string) (found bool, err error) {
	err = state.Scan(store.Range{Prefix: prefix}, func(string, []byte) bool { found = true; return false })
	return found, err
}
