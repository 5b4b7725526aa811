package gateway

import (
	"encoding/hex"
	"errors"
	"net/http"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/outbox"
	"github.com/skephost/skep/host/internal/watch"
)

// Status is how a network stands, for its operator.
type Status struct {
	Change  *change.Record `json:"change"`           // in force
	Latest  *change.Record `json:"latest,omitempty"` // if a later one is open, or came to nothing
	Journal struct {
		Entries uint64 `json:"entries"`
		Hash    string `json:"hash"`
	} `json:"journal"`
	Paused        bool                   `json:"paused"`
	Halted        bool                   `json:"halted"`
	Troubles      []engine.Trouble       `json:"troubles"`
	FailedTimers  []engine.FailedTimer   `json:"failedTimers"`
	Denials       engine.Denials         `json:"denials"`
	Deployment    *effect.Deployment     `json:"deployment"`
	Lacking       []string               `json:"lacking"` // what the version needs of the config's settlement
	Wallets       []outbox.WalletStatus  `json:"wallets"`
	Watchers      []watch.Status         `json:"watchers"`
	Services      []outbox.ServiceStatus `json:"services"`
	MirrorProblem string                 `json:"mirrorProblem,omitempty"` // why the site's repository is behind
}

func (s *surface) serveStatus(*http.Request) (any, error) { return s.status() }

func (s *surface) status() (Status, error) {
	n, head := s.network, s.network.Head()
	history, program := n.History(), n.Program()
	status := Status{
		Change: history.InForce(), Paused: n.Paused(), Halted: n.Halted(), Troubles: program.Troubles(),
		Lacking: []string{}, Wallets: []outbox.WalletStatus{}, Watchers: []watch.Status{},
	}
	if latest := history[len(history)-1]; latest != status.Change {
		status.Latest = latest
	}
	status.Journal.Entries, status.Journal.Hash = head.Seq, hex.EncodeToString(head.Hash[:])
	var timersErr, denialsErr, deploymentErr, walletsErr error
	status.FailedTimers, timersErr = n.FailedTimers()
	status.Denials, denialsErr = n.Denials()
	status.Deployment, deploymentErr = n.Deployment()
	if n.Mirror != nil {
		status.MirrorProblem = n.Mirror.Problem()
	}
	if n.Courier != nil {
		status.Services = n.Courier.Status()
	}
	if n.Outbox != nil {
		status.Wallets, walletsErr = n.Outbox.Status()
		status.Watchers = n.Watchers.Status()
		status.Lacking = append(status.Lacking, n.Settlement.Lacking(program.Manifest, program.Charter)...)
	}
	return status, errors.Join(timersErr, denialsErr, deploymentErr, walletsErr)
}

// Reconciliation is all that has stopped because the journal and the chain disagree.
type Reconciliation struct {
	Wallets  []outbox.Reconciliation `json:"wallets"`
	Watchers []string                `json:"watchers"`
}

// reconcile only looks for a GET, and acts on what it found for a POST.
func (s *surface) reconcile(r *http.Request) (any, error) {
	if s.network.Outbox == nil {
		return nil, refuse(http.StatusConflict, "no_settlement", "the host's config has no settlement for this network")
	}
	apply := r.Method == http.MethodPost
	wallets, err := s.network.Outbox.Reconcile(r.Context(), apply)
	if err != nil {
		return nil, refuse(http.StatusConflict, "not_reconciled", err.Error())
	}
	return Reconciliation{wallets, s.network.Watchers.Reconcile(apply)}, nil
}
