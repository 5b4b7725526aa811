package remote

import (
	"context"
	"fmt"
	"maps"
	"math/big"
	"net/http"
	"slices"
	"strings"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/terminal"
)

// Status is how a network stands.
type Status gateway.Status

// Status asks for it.
func (n Network) Status(ctx context.Context) (status Status, err error) {
	err = n.do(ctx, http.MethodGet, "/status", nil, &status)
	return status, err
}

func (s Status) state() string {
	hasProblem := func(w outbox.WalletStatus) bool { return w.Problem != "" }
	switch {
	case s.Halted:
		return "halted by a failed write; restart skep"
	case s.Paused:
		return "paused"
	case s.Latest != nil && s.Latest.State.HoldsCommands():
		return "answering queries, while commands wait for a migration"
	case len(s.FailedTimers) > 0:
		return "running, but work that failed is waiting"
	case slices.ContainsFunc(s.Wallets, hasProblem) || s.Deployment != nil && len(s.Wallets) < len(s.Deployment.Wallets):
		return "running, but its payments are waiting"
	}
	return "running"
}

func (s Status) String() string {
	page := terminal.NewPage(fmt.Sprintf("%s is %s", s.Change.Network, s.state()),
		fmt.Sprintf("version %d, sha256:%.12s, %d journal entries", s.Change.Number, s.Change.Bundle, s.Journal.Entries))
	if latest := s.Latest; latest != nil {
		page.Heading(fmt.Sprintf("The change to version %d, sha256:%.12s: %s", latest.Number, latest.Digest(), fate(latest)))
		if latest.Reason != "" {
			page.Row(latest.Reason)
		}
	}
	s.addFailures(page)
	if s.MirrorProblem != "" {
		page.Heading("The site is served, but its git repository is behind: " + s.MirrorProblem)
	}
	s.addChain(page)
	s.addServices(page)
	for _, code := range slices.Sorted(maps.Keys(s.Denials.Counts)) {
		page.Heading(fmt.Sprintf("Denied as %s: %d", code, s.Denials.Counts[code]))
		for _, denied := range s.Denials.Latest {
			if denied.Code == code {
				page.Row(when(int64(denied.Time)), fmt.Sprint("entry ", denied.Entry), denied.Handler, denied.Message)
			}
		}
	}
	return page.String()
}

func (s Status) addFailures(page *terminal.Page) {
	const mostShown = 10
	for _, trouble := range s.Troubles {
		page.Heading(fmt.Sprintf("Failures of the %s, of which nothing was kept: %d", trouble.Module, trouble.Count))
		page.Row(when(trouble.Time), trouble.Handler, trouble.Cause)
	}
	if len(s.FailedTimers) == 0 {
		return
	}
	count := fmt.Sprint(len(s.FailedTimers))
	if len(s.FailedTimers) == engine.MostFailedTimers {
		count += " or more"
	}
	page.Heading("Timers that failed, and start afresh after the next change: " + count)
	for _, timer := range s.FailedTimers[:min(len(s.FailedTimers), mostShown)] {
		state := "retrying"
		if timer.Parked {
			state = "parked"
		}
		page.Row(state, timer.Handler, timer.Key, timer.Cause)
	}
}

func (s Status) addServices(page *terminal.Page) {
	if len(s.Services) > 0 {
		page.Heading("Services")
	}
	for _, service := range s.Services {
		switch {
		case service.Unserved != "":
			page.Row(service.Name, "not served: "+service.Unserved)
		case service.Problem != "":
			page.Row(service.Name, fmt.Sprintf("posts waiting: %d; at the latest try, %s", service.Waiting, service.Problem))
		default:
			page.Row(service.Name, fmt.Sprint("posts waiting: ", service.Waiting))
		}
	}
}

func (s Status) addChain(page *terminal.Page) {
	d := s.Deployment
	if d == nil {
		page.Heading("It is on no chain: what it pays stays in the ledger.")
		return
	}
	page.Heading(fmt.Sprintf("Contracts on %s (chain %d)", d.Chain, d.ChainID))
	for _, name := range slices.Sorted(maps.Keys(d.Contracts)) {
		page.Row(name, d.Contracts[name])
	}
	if len(s.Wallets) < len(d.Wallets) {
		page.Heading("Payments wait: the host's config has no settlement for this network.")
	}
	if len(s.Lacking) > 0 {
		page.Heading("The config's settlement lacks " + strings.Join(s.Lacking, ", ") + ", so effects that need it are denied, and watchers of it wait.")
	}
	for _, w := range s.Wallets {
		page.Heading(fmt.Sprintf("Wallet %s, %s", w.Name, w.Address))
		if wei, known := new(big.Int).SetString(w.Balance, 10); known {
			page.Row("coin", chain.InCoins(wei))
		}
		page.Row("effects", fmt.Sprintf("%d queued, %d in flight; the next nonce is %d", w.Queued, w.Next-w.Open, w.Next))
		for _, oldest := range w.InFlight[:min(len(w.InFlight), 1)] {
			page.Row("oldest", fmt.Sprintf("%s, nonce %d, %s", oldest.Effect, oldest.Nonce, oldest.Txs[len(oldest.Txs)-1]))
		}
		if w.Problem != "" {
			page.Row("waiting", w.Problem)
		}
	}
	if len(s.Watchers) > 0 {
		page.Heading("Watchers")
	}
	for _, w := range s.Watchers {
		page.Row(w.Name, strings.TrimSpace(fmt.Sprint("at block ", w.Block, "  ", w.Problem)))
	}
}
