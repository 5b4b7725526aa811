// Package report tells who gains and who loses in a replay: in a terminal, as JSON or CSV, and as one HTML file.
// Amounts are summed and printed exactly; floats serve only for ratios and drawing.
package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/lab"
)

// Report is one run of a history, or the runs of a sweep, which are all of the same history.
type Report struct {
	Results []*lab.Result
	Groups  Groups // may be nil
}

// run is a result with the figures that every format draws on.
type run struct {
	*lab.Result
	Name   string   // what it changed and the other runs did not
	shared []string // what they all changed
	Assets []*asset // the same ones in every run, by name
}

// runs measures every run over the same wallets. Otherwise a wallet that only one
// run pays would give that run a "before" of its own, and the runs could not be compared.
func (r Report) runs() []run {
	wallets := map[string]map[string]bool{} // by asset
	for _, result := range r.Results {
		for _, agent := range result.Agents {
			if wallets[agent.Asset] == nil {
				wallets[agent.Asset] = map[string]bool{}
			}
			wallets[agent.Asset][agent.Address] = true
		}
	}
	runs := make([]run, len(r.Results))
	for i, result := range r.Results {
		own := slices.DeleteFunc(settings(result), r.inEveryRun)
		shared := slices.DeleteFunc(settings(result), func(s string) bool { return !r.inEveryRun(s) })
		runs[i] = run{Result: result, Name: cmp.Or(strings.Join(own, ", "), variant(shared)), shared: shared}
		for name, paid := range wallets {
			runs[i].Assets = append(runs[i].Assets, measure(result, name, paid, r.Groups))
		}
		slices.SortFunc(runs[i].Assets, func(a, b *asset) int { return cmp.Compare(a.Name, b.Name) })
	}
	return runs
}

func (r Report) inEveryRun(setting string) bool {
	return !slices.ContainsFunc(r.Results, func(result *lab.Result) bool { return !slices.Contains(settings(result), setting) })
}

func settings(result *lab.Result) []string { return slices.Concat(result.Rules, result.Params) }

func variant(settings []string) string { return cmp.Or(strings.Join(settings, ", "), "nothing") }
