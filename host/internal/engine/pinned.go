package engine

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
)

// maxPinnedRules is how many rules of earlier versions stay in memory. Others are started again from their stored bundles.
const maxPinnedRules = 8

// pinnedRules serves work that stays with the version under which it began.
type pinnedRules struct {
	*Network
	starting sync.Mutex
	started  *lru.Cache[string, *Rule] // by slot@version
}

func newPinnedRules(n *Network) *pinnedRules {
	started, _ := lru.NewWithEvict(maxPinnedRules, func(_ string, rule *Rule) { _ = rule.Close() }) // it only frees memory
	return &pinnedRules{Network: n, started: started}
}

// findRule returns the rule that a protocol means by SLOT or SLOT@VERSION, and its name with the version that runs.
func (a *attempt) findRule(name string) (*Rule, string, error) {
	slot, pin, isPinned := strings.Cut(name, "@")
	if version, _ := strconv.ParseUint(pin, 10, 64); isPinned && version != a.header.Version {
		earlier := a.history.Pinned(version)
		if earlier == nil {
			return nil, "", misuse("the rule %.70q is of no version that the network has had", name)
		} else if earlier.Number != a.header.Version {
			return a.pinnedRule(slot, earlier)
		}
	}
	if a.program.rules[slot] == nil {
		return nil, "", misuse("the manifest has no rule slot %.70q", slot)
	}
	return a.program.rules[slot], slot, nil
}

func (a *attempt) pinnedRule(slot string, version *change.Record) (*Rule, string, error) {
	name := fmt.Sprint(slot, "@", version.Number)
	if started, ok := a.pinned.started.Get(name); ok {
		guarded := *started
		guarded.guard = a.program.Charter.Guards[slot]
		return &guarded, name, nil
	}
	// Others may push it out again before the next attempt, so each round has an errand of its own.
	for round := 0; ; round++ {
		start := func(context.Context) ([]byte, error) { return []byte{}, a.pinned.start(name, slot, version) }
		if _, err := a.dossier.await(fmt.Sprint("start ", name, " ", round), start); err != nil {
			return nil, "", err
		}
	}
}

func (p *pinnedRules) start(name, slot string, version *change.Record) error {
	p.starting.Lock()
	defer p.starting.Unlock()
	if p.started.Contains(name) {
		return nil
	}
	terms, b, err := p.alter.Load(p.db, version.Terms)
	if err != nil {
		return err
	}
	contract, err := b.Slot(slot)
	if err != nil {
		return misuse("in version %d, %w", version.Number, err)
	}
	rule, err := startRule(p.runtime, name, b.Files[bundle.FileRule(slot)], contract, nil, setupOf(b, []byte(terms.Params)), p.Program().rules[slot])
	if err == nil {
		p.started.Add(name, rule)
	}
	return err
}
