package remote

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"slices"

	"github.com/skephost/skep/host/internal/gateway"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/terminal"
)

// Reconciliation is what the chain has and the journal lacks.
type Reconciliation gateway.Reconciliation

// Reconcile asks until the host has finished its search. With apply, the host acts on what it found.
func (n Network) Reconcile(ctx context.Context, apply bool) (Reconciliation, error) {
	method := http.MethodGet
	if apply {
		method = http.MethodPost
	}
	for {
		var r Reconciliation
		if err := n.do(ctx, method, "/reconcile", nil, &r); err != nil {
			return r, err
		}
		i := slices.IndexFunc(r.Wallets, func(w outbox.Reconciliation) bool { return w.SearchingAt != 0 })
		if i < 0 {
			return r, nil
		}
		slog.Info("reading blocks backwards; an archive node makes this quick", "wallet", r.Wallets[i].Wallet, "block", r.Wallets[i].SearchingAt)
	}
}

// IsEmpty reports that nothing has stopped.
func (r Reconciliation) IsEmpty() bool { return len(r.Wallets)+len(r.Watchers) == 0 }

// Summary says what has come of applying it.
func (r Reconciliation) Summary() string {
	if r.IsEmpty() {
		return r.String()
	}
	var taken, unasked int
	for _, w := range r.Wallets {
		for _, tx := range w.Transactions {
			if taken++; tx.Moves != "" && tx.Effect == "" && !tx.Reverted {
				unasked++
			}
		}
	}
	summary := fmt.Sprintf("Reconciled. Transactions taken into the journal: %d.", taken)
	if unasked > 0 {
		summary += fmt.Sprintf("\nPayments among them that stay outside the ledger unless the protocol asks for the same again: %d.", unasked)
	}
	return summary
}

func (r Reconciliation) String() string {
	if r.IsEmpty() {
		return "The journal and the chain agree; there is nothing to reconcile."
	}
	page := terminal.NewPage("The journal and the chain disagree.")
	for _, w := range r.Wallets {
		page.Heading(fmt.Sprintf("Wallet %s, %s. Transactions that the journal has not seen confirmed: %d", w.Wallet, w.Address, len(w.Transactions)))
		for _, tx := range w.Transactions {
			what, meaning := cmp.Or(tx.Moves, "to "+cmp.Or(tx.To, "a new contract")), "nothing in the journal asks for it yet"
			switch {
			case tx.Tx == "":
				what, meaning = "", "used by no transaction"
			case tx.Reverted:
				meaning = "reverted"
			case tx.Effect != "":
				meaning = "carried out " + tx.Effect
			}
			page.Row(fmt.Sprint("nonce ", tx.Nonce), tx.Tx, what, meaning)
		}
	}
	for _, name := range r.Watchers {
		page.Heading(fmt.Sprintf("Watcher %s. Blocks that it had read were replaced; it would go on after them.", name))
	}
	return page.String()
}
