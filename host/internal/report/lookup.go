package report

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/lab"
)

const agentsPerPack = 200

// pack holds the differences of some agents. They can come to hundreds of megabytes,
// so the page carries them compressed, and its script unpacks only the one it is asked about.
type pack struct {
	Addresses string // parted by spaces
	Dossiers  string // by address, as JSON in gzip in base64
}

type dossier struct {
	Group    string    `json:"group"`
	Accounts []account `json:"accounts"`
}

// account is what one run paid an agent of one asset.
type account struct {
	Title   string  `json:"title"`
	Amounts string  `json:"amounts"`
	Note    string  `json:"note"`
	Entries []entry `json:"entries"`
}

type entry struct {
	Call    string `json:"call"`
	Amounts string `json:"amounts"`
	Why     string `json:"why"`
}

// packs makes one pack at a time, so that all their text is never in memory at once.
func packs(runs []run, labels Groups) iter.Seq[pack] {
	type paid struct {
		title string
		asset *asset
		agent *lab.Agent
	}
	byAddress := map[string][]paid{}
	for _, r := range runs {
		for _, a := range r.Assets {
			title := a.Name
			if len(runs) > 1 {
				title += " with " + r.Name
			}
			for _, p := range a.payouts {
				byAddress[p.Address] = append(byAddress[p.Address], paid{title, a, p.Agent})
			}
		}
	}
	return func(yield func(pack) bool) {
		for addresses := range slices.Chunk(slices.Sorted(maps.Keys(byAddress)), agentsPerPack) {
			dossiers := map[string]dossier{}
			for _, address := range addresses {
				d := dossier{Group: labels[address]}
				for _, p := range byAddress[address] {
					d.Accounts = append(d.Accounts, p.asset.account(p.title, p.agent))
				}
				dossiers[address] = d
			}
			if !yield(pack{strings.Join(addresses, " "), compress(dossiers)}) {
				return
			}
		}
	}
}

func compress(dossiers map[string]dossier) string {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.StdEncoding, &text)
	zipper := gzip.NewWriter(encoder)
	// Strings written to memory: nothing here can fail.
	_ = json.NewEncoder(zipper).Encode(dossiers)
	_ = zipper.Close()
	_ = encoder.Close()
	return text.String()
}

func (a *asset) account(title string, agent *lab.Agent) account {
	out := account{Title: title, Amounts: a.fromTo(agent.Before, agent.After), Entries: []entry{}}
	out.Note = "Calls that paid otherwise: " + count(agent.DifferenceCount) + "."
	if kept := len(agent.Differences); uint64(kept) < agent.DifferenceCount {
		out.Note += fmt.Sprintf(" These are %d of them: the largest that are a rule's doing alone, and then the largest others.", kept)
	}
	for _, d := range agent.Differences {
		place := fmt.Sprint("Entry ", d.Entry)
		if d.Entry == 0 {
			place = "Only in the replay"
		}
		call := fmt.Sprintf("%s · %s · %s UTC", place, d.Handler, timestamp(d.Time))
		out.Entries = append(out.Entries, entry{call, a.fromTo(d.Before, d.After), d.Why})
	}
	return out
}

func (a *asset) fromTo(before, after *big.Int) string {
	return fmt.Sprintf("%s %s (%s → %s)", a.Signed(change(before, after)), a.Name, a.Tokens(before), a.Tokens(after))
}
