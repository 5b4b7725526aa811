package lab

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/policy"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const mostUnknownShown = 5

// tally builds a result.
type tally struct {
	Result
	agents map[account]*Agent
	hours  map[hour]*Hour
}

type (
	account struct{ asset, wallet string }
	hour    struct {
		asset string
		start int64
	}
)

func newTally(network string, variant Variant) *tally {
	t := &tally{Result: Result{Network: network, Decimals: map[string]int64{}}, agents: map[account]*Agent{}, hours: map[hour]*Hour{}}
	variant.label(&t.Result)
	return t
}

func (t *tally) countEntry(e *engine.Entry) {
	if t.To = time.UnixMilli(int64(e.Time)).UTC(); t.Entries == 0 {
		t.From = t.To
	}
	t.Entries++
}

func (t *tally) noteAssets(charter *policy.Charter) {
	for name, asset := range charter.Assets {
		t.Decimals[name] = asset.Decimals
	}
}

func (t *tally) noteUnknown(query abi.FactQuery) {
	if t.UnknownFacts++; len(t.FirstUnknown) < mostUnknownShown {
		t.FirstUnknown = append(t.FirstUnknown, query.Kind+" "+string(query.Args))
	}
}

func (t *tally) noteFailure(cause string) {
	t.Failures++
	t.FirstFailure = cmp.Or(t.FirstFailure, cause)
}

// pay adds up what one call paid and would have paid, and reports whether the two differ.
func (t *tally) pay(call Difference, before, after []ledger.Gain, why func() string) (differs bool) {
	if len(before)+len(after) == 0 {
		return false
	}
	net := map[account]*Difference{}
	of := func(gain ledger.Gain) *Difference {
		key := account{gain.Asset, gain.Wallet}
		if net[key] == nil {
			net[key] = &Difference{Entry: call.Entry, Time: call.Time, Handler: call.Handler, ByRule: call.ByRule, Before: new(big.Int), After: new(big.Int)}
		}
		return net[key]
	}
	for _, gain := range before {
		d := of(gain)
		d.Before.Add(d.Before, gain.Amount)
	}
	for _, gain := range after {
		d := of(gain)
		d.After.Add(d.After, gain.Amount)
	}
	for key, d := range net {
		agent := t.add(key, d)
		if d.Before.Cmp(d.After) != 0 {
			differs = true
			agent.keep(*d, why)
		}
	}
	return differs
}

func (t *tally) add(key account, d *Difference) *Agent {
	start := d.Time.Truncate(time.Hour)
	agent, during := t.agents[key], t.hours[hour{key.asset, start.Unix()}]
	if agent == nil {
		agent = &Agent{Address: key.wallet, Asset: key.asset, Before: new(big.Int), After: new(big.Int)}
		t.agents[key] = agent
	}
	if during == nil {
		during = &Hour{key.asset, start, new(big.Int), new(big.Int)}
		t.hours[hour{key.asset, start.Unix()}] = during
	}
	agent.Before.Add(agent.Before, d.Before)
	agent.After.Add(agent.After, d.After)
	during.Before.Add(during.Before, d.Before)
	during.After.Add(during.After, d.After)
	return agent
}

func (a *Agent) keep(d Difference, why func() string) {
	d.gain = new(big.Int).Sub(d.After, d.Before)
	bySize := func(x, y Difference) int {
		if x.ByRule != y.ByRule {
			return map[bool]int{true: 1, false: -1}[x.ByRule]
		}
		return x.gain.CmpAbs(y.gain)
	}
	if a.DifferenceCount++; len(a.Differences) == MostDifferences {
		smallest := slices.MinFunc(a.Differences, bySize)
		if bySize(d, smallest) <= 0 {
			return
		}
		i := slices.Index(a.Differences, smallest)
		a.Differences = slices.Delete(a.Differences, i, i+1)
	}
	d.Why = why()
	a.Differences = append(a.Differences, d)
}

func (t *tally) result() *Result {
	t.Agents = slices.SortedFunc(maps.Values(t.agents), func(a, b *Agent) int {
		return cmp.Or(cmp.Compare(a.Asset, b.Asset), cmp.Compare(a.Address, b.Address))
	})
	for _, during := range t.hours {
		t.Hours = append(t.Hours, *during)
	}
	slices.SortFunc(t.Hours, func(a, b Hour) int { return cmp.Or(cmp.Compare(a.Asset, b.Asset), a.Start.Compare(b.Start)) })
	return &t.Result
}

func callOf(e *engine.Entry) Difference {
	return Difference{Entry: e.Seq, Time: time.UnixMilli(int64(e.Time)).UTC(), Handler: e.Handler}
}
