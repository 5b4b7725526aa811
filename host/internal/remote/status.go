package remote

import (
	"context"
	"fmt"
	"maps"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/terminal"
)

// Status is how a network stands.
type Status gateway.Status

// Status asks for it.
func (n Network) Status(ctx context.Context) (status Status, err error) {
	err = n.do(ctx, http.MethodGet, "/status", &status)
	return status, err
}

func (s Status) String() string {
	state := "running"
	if s.Halted {
		state = "halted by a failed write; restart skep"
	} else if s.Paused {
		state = "paused"
	} else if slices.ContainsFunc(s.Wallets, func(w outbox.WalletStatus) bool { return w.Problem != "" }) || s.Deployment != nil && len(s.Wallets) < len(s.Deployment.Wallets) {
		state = "running, but its payments are waiting"
	}
	page := terminal.NewPage(fmt.Sprintf("%s is %s", s.Change.Network, state),
		fmt.Sprintf("version %d, sha256:%.12s, %d journal entries", s.Change.Number, s.Change.Bundle, s.Journal.Entries))
	s.addChain(page)
	if len(s.ParkedTimers) > 0 {
		page.Heading("Parked timers")
	}
	for _, timer := range s.ParkedTimers {
		page.Row(timer.Handler, timer.Key, timer.Cause)
	}
	for _, code := range slices.Sorted(maps.Keys(s.Denials.Counts)) {
		page.Heading(fmt.Sprintf("Denied as %s: %d", code, s.Denials.Counts[code]))
		for _, denied := range s.Denials.Latest {
			if denied.Code == code {
				page.Row(time.UnixMilli(int64(denied.Time)).Format(time.DateTime), fmt.Sprint("entry ", denied.Entry), denied.Handler, denied.Message)
			}
		}
	}
	return page.String()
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
