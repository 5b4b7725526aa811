package engine

import (
	"context"
	"errors"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Submit makes a signed change the pending one, once its version has started beside the one in force.
// packed is its bundle, unless the history names that already. vet has the host's say.
func (n *Network) Submit(c *change.Change, packed []byte, vet func(inForce, next *Program) error) error {
	if err := n.History().Admit(c); err != nil { // before the lock, which a migration holds
		return err
	}
	n.changer.mu.Lock()
	defer n.changer.mu.Unlock()
	s := n.published.Load()
	if err := s.history.Admit(c); err != nil {
		return err
	}
	next, b, err := n.tryOut(s, &c.Terms, packed)
	if err != nil {
		return unfit(err)
	}
	if err = unfit(vet(s.program, next)); err == nil && !s.history.Names(b.Digest) {
		err = KeepBundle(n.db, b.Packed)
	}
	if err == nil {
		err = n.commit(RoleChange, accept{*c, next})
	}
	if err != nil {
		return errors.Join(err, next.Close())
	}
	n.changer.hold(next)
	n.log.Info("a change is accepted", "version", c.Number, "change", c.Digest(), "timelock", s.program.Charter.Timelock)
	return nil
}

func (n *Network) tryOut(s *standing, t *change.Terms, packed []byte) (next *Program, b *bundle.Bundle, err error) {
	switch {
	case s.history.Names(t.Bundle):
		b, err = StoredBundle(n.db, t.Bundle)
	case bundle.Digest(packed) == t.Bundle:
		b, err = bundle.Open(packed)
	default:
		err = errors.New("the change's file lacks its bundle")
	}
	if err == nil {
		next, err = s.program.successor(n.runtime, t, b)
	}
	return next, b, err
}

// Draft starts a change to the version in force.
func (n *Network) Draft() (*change.Draft, error) {
	inForce := n.Program().Version
	running, err := StoredBundle(n.db, inForce.Bundle)
	if err != nil {
		return nil, err
	}
	return change.NewDraft(*inForce, running)
}

// Await returns the record of an accepted change, once it has come far enough or ctx has ended.
func (n *Network) Await(ctx context.Context, t *change.Terms, farEnough func(*change.Record) bool) *change.Record {
	for {
		s := n.published.Load()
		record := s.history.Find(t)
		if farEnough(record) {
			return record
		}
		select {
		case <-s.replaced:
		case <-ctx.Done():
			return record
		}
	}
}

// unfit words a fault of the new version as a refusal.
func unfit(err error) error {
	if _, worded := errors.AsType[*abi.Refusal](err); err == nil || worded {
		return err
	}
	return change.Refuse("unfit_change", "%v", WithStack(err))
}

// accept starts a change's timelock.
type accept struct {
	change.Change
	next *Program
}

func (a accept) apply(w *writer, now int64) error {
	s := w.standing
	if err := s.history.Admit(&a.Change); err != nil {
		return err
	}
	if err := a.next.checkState(s, w.batch); err != nil {
		return err
	}
	due := now + s.program.Charter.Timelock.Milliseconds()
	w.note(change.Record{Change: a.Change, State: change.Pending, Entry: w.head.Seq + 1, AcceptedAt: now, DueAt: due}, s.program)
	return nil
}

// Cancel stops the open change for good. What it has migrated is undone.
func (n *Network) Cancel(by change.Signature) error {
	if _, err := n.published.Load().cancellable(by); err != nil { // anyone may ask, so keep that off the writer
		return err
	}
	err := n.commit(RoleChange, cancel{by})
	if err == nil {
		n.log.Warn("a signer has cancelled the change", "signer", by.Signer)
	}
	return err
}

func (s *standing) cancellable(by change.Signature) (*change.Record, error) {
	open := s.history.Open()
	if open == nil || open.State == change.Undoing {
		return nil, change.Refuse("nothing_pending", "no change is pending")
	}
	return open, open.CheckCancellation(s.program.Version, by)
}

type cancel struct{ change.Signature }

func (c cancel) apply(w *writer, now int64) error {
	open, err := w.standing.cancellable(c.Signature)
	if err != nil {
		return err
	}
	record := *open
	record.CancelledBy = &c.Signature
	w.giveUp(record, now)
	return nil
}
