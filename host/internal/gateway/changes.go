package gateway

import (
	"context"
	"net/http"
	"strconv"

	"github.com/go-chi/chi/v5"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	changesPerPage = 100
	// Each download holds a copy of its bundle.
	maxDownloads = 4
)

var errBusyDownloading = &abi.Refusal{
	Status: http.StatusTooManyRequests, Code: "rate_limited", RetryAfter: 1, Message: "too many bundles are being downloaded",
}

// Changes is a page of a network's history, oldest first.
type Changes struct {
	Changes change.History `json:"changes"`
	Next    int            `json:"next,omitempty"` // what to ask for as "from", if there are more
}

func (s *surface) listChanges(r *http.Request) (any, error) {
	history, from := s.network.History(), uint64(0)
	if text := r.URL.Query().Get("from"); text != "" {
		var err error
		if from, err = strconv.ParseUint(text, 10, 31); err != nil {
			return nil, invalidInput("from: must be a number from 0")
		}
	}
	page := Changes{Changes: change.History{}}
	for _, record := range history[min(int(from), len(history)):] {
		if len(page.Changes) == changesPerPage {
			page.Next = int(from) + changesPerPage
			break
		}
		public := *record
		public.Reason = ""
		page.Changes = append(page.Changes, &public)
	}
	return page, nil
}

func (s *surface) serveBundle(w http.ResponseWriter, r *http.Request, _ caller) error {
	digest := chi.URLParam(r, "digest")
	if digest == "" {
		digest = s.network.Program().Version.Bundle
	}
	// Strangers who read slowly must not keep the operator from proposing a fix.
	if isOperator, _ := s.isOperator(r, s.clientAddress(r)); !isOperator {
		if !s.downloads.TryAcquire(1) {
			return errBusyDownloading
		}
		defer s.downloads.Release(1)
	}
	packed, err := s.network.PackedBundle(digest)
	if err != nil {
		return err
	} else if packed == nil {
		return refuse(http.StatusNotFound, "unknown_bundle", "no change of this network names that bundle")
	}
	w.Header().Set("Content-Type", "application/zip")
	w.Header().Set("Content-Disposition", `attachment; filename="`+s.name+`.skep"`)
	w.Header().Set("Content-Length", strconv.Itoa(len(packed)))
	_, _ = w.Write(packed) // a client that has left cannot be told
	return nil
}

// submit answers once the change has ended, or has a timelock to wait for or a migration to run.
func (s *surface) submit(r *http.Request) (any, error) {
	defer spareThreads()()
	file, err := change.Read(r.Body)
	if err != nil {
		return nil, err
	}
	if err := s.network.Apply(r.Context(), file); err != nil {
		return nil, err
	}
	return s.network.Await(r.Context(), &file.Change.Terms, func(r *change.Record) bool { return r.State != change.Pending || r.DueAt > r.AcceptedAt }), nil
}

// Apply submits a change, which must also fit the network's settlement.
func (n Served) Apply(ctx context.Context, file *change.File) error {
	return n.Submit(&file.Change, file.Bundles[file.Change.Bundle], func(inForce, next *engine.Program) error {
		if n.Settlement == nil {
			return nil
		}
		return n.Settlement.CheckAssets(ctx, inForce.Charter, next.Charter)
	})
}

// cancel needs no admin key: a signer's word is enough.
func (s *surface) cancel(r *http.Request) (any, error) {
	fields, err := readStrings(r, "signer", "signature")
	if err != nil {
		return nil, err
	}
	return map[string]bool{"ok": true}, s.network.Cancel(change.Signature{Signer: fields["signer"], Signature: fields["signature"]})
}

func (s *surface) setPaused(paused bool) func(*http.Request) (any, error) {
	return func(*http.Request) (any, error) {
		return map[string]bool{"paused": paused}, s.network.SetPaused(paused)
	}
}
