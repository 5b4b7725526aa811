package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/lab"
	"github.com/skephost/skep/host/internal/workshop"
)

// Previous, as a proposal's rollback, is the version before the one in force.
const Previous = "previous"

// Proposal is what an operator wants changed. Its parts take effect in the order of its fields.
type Proposal struct {
	Rollback string   // a version's number, or Previous
	Bundle   string   // a .skep file or a stock name
	Rules    []string // SLOT=FILE.wasm
	Params   []string // KEY=VALUE
	Charter  string   // a CUE or JSON file
	Withdraw uint64
	Note     string
	NoReplay bool
}

// Propose makes an unsigned change to the version in force. It tries the new version out, also on recent history, so that nobody signs in vain.
func (n Network) Propose(ctx context.Context, shop *workshop.Workshop, p Proposal) (*change.File, error) {
	history, err := n.History(ctx)
	if err != nil {
		return nil, err
	}
	inForce := history.InForce().Terms
	running, err := n.Bundle(ctx, inForce.Bundle)
	if err != nil {
		return nil, err
	}
	draft, err := change.NewDraft(inForce, running)
	if err == nil && p.Rollback != "" {
		err = n.rollBack(ctx, draft, history, p.Rollback)
	}
	if err == nil {
		err = p.edit(ctx, draft, shop)
	}
	if err != nil {
		return nil, err
	}
	file, err := draft.File(time.Now())
	if errors.Is(err, change.ErrNoChange) && p.Rollback != "" {
		return nil, fmt.Errorf("%w: a rollback leaves signers, threshold and timelock as they are, so move those with --charter", err)
	} else if err != nil {
		return nil, err
	}
	if open := history.Open(); open != nil {
		slog.Warn("another change is under way; this one can be applied only if that one is cancelled or fails", "change", open.Digest())
	}
	if err := engine.TryOut(shop.Runtime, &inForce, running, &file.Change.Terms, draft.Bundle()); err != nil {
		return nil, err
	}
	if file.Change.Replay = "none; the proposer left it out"; !p.NoReplay {
		trial := lab.Trial{History: history, Proposed: file.Change.Terms, Running: running, Follows: draft.Bundle()}
		file.Change.Replay, err = n.replayUnder(ctx, lab.Lab{Runtime: shop.Runtime}, trial)
	}
	return file, err
}

func (n Network) rollBack(ctx context.Context, draft *change.Draft, history change.History, to string) error {
	current := history.InForce().Number
	number, _ := strconv.ParseUint(to, 10, 64)
	if to == Previous {
		number = current - 1
	}
	earlier := history.Version(number)
	if earlier == nil || number == current {
		return fmt.Errorf("version %d is in force, and there is no version %q before it to go back to", current, to)
	}
	b, err := n.Bundle(ctx, earlier.Bundle)
	if err != nil {
		return err
	}
	return draft.RollBack(earlier.Terms, b)
}

func (p Proposal) edit(ctx context.Context, draft *change.Draft, shop *workshop.Workshop) error {
	if draft.Note = p.Note; p.Withdraw != 0 {
		draft.Withdraws = p.Withdraw
	}
	if p.Bundle != "" {
		found, err := shop.Find(ctx, p.Bundle)
		if err == nil {
			err = draft.UseBundle(found.Bundle)
		}
		if err != nil {
			return err
		}
	}
	rules, rulesErr := change.Assignments(p.Rules, "--rule takes SLOT=FILE.wasm")
	params, paramsErr := change.Assignments(p.Params, "--set takes KEY=VALUE")
	if err := cmp.Or(rulesErr, paramsErr); err != nil {
		return err
	}
	for _, rule := range rules {
		wasm, err := bundle.ReadModule(rule.Value)
		if err == nil {
			err = draft.UseRule(rule.Name, wasm)
		}
		if err != nil {
			return err
		}
	}
	for _, param := range params {
		draft.Set(param.Name, param.Value)
	}
	if p.Charter == "" {
		return nil
	}
	return amend(draft, p.Charter)
}

func amend(draft *change.Draft, file string) error {
	document, err := cuedoc.Amendment(file)
	if err != nil {
		return err
	}
	fields, err := jsontree.ParseObject(document)
	if err != nil || len(fields) == 0 {
		return fmt.Errorf("%s names no field of a charter", file)
	}
	if unmentioned := draft.Amend(fields); len(unmentioned) > 0 {
		slog.Info("what the charter's file does not name stays as it is; null removes it", "stays", strings.Join(unmentioned, " "))
	}
	return nil
}
