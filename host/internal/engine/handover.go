package engine

import (
	"maps"
	"slices"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/evm"
	"github.com/skephost/skep/host/internal/store"
)

// subscription is one kind of event that a watcher follows.
type subscription struct{ watcher, contract, topic string }

// subscriptions returns them in a fixed order, and as a set.
func (p *Program) subscriptions() (all []subscription, has map[subscription]bool) {
	has = map[subscription]bool{}
	for _, name := range slices.Sorted(maps.Keys(p.Manifest.Watchers)) {
		watcher := p.Manifest.Watchers[name]
		events, _ := evm.ParseEvents(watcher.Events) // checkFit has passed them
		for _, topic := range slices.Sorted(maps.Keys(events)) {
			s := subscription{name, watcher.Contract, topic}
			all, has[s] = append(all, s), true
		}
	}
	return all, has
}

// takeOverEvents keeps a watcher that is renamed, split, merged or brought back from crediting a deposit twice.
func (p *Program) takeOverEvents(inForce *Program, state store.Writer) error {
	_, had := inForce.subscriptions()
	all, has := p.subscriptions()
	for _, s := range all {
		if had[s] {
			continue
		}
		isGone := func(watcher string) bool { return !has[subscription{watcher, s.contract, s.topic}] }
		if err := effect.TakeOver(state, s.watcher, s.topic, isGone); err != nil {
			return err
		}
	}
	return nil
}
