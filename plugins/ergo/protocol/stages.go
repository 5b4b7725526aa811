package main

import (
	"slices"
	"strings"

	"github.com/skephost/skep/plugins/ergo/slots"
	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func loadProfile(c *sdk.Call, in ProfileRef) (*Flow, error) {
	p, err := in.find(c)
	if err != nil {
		return nil, err
	} else if p.Owner == c.Caller {
		return nil, errNotAgent
	}
	f := &Flow{
		ID: c.NewID("flow_"), Agent: c.Caller, Owner: p.Owner, StartedAt: now(c),
		Profile: p.ID, Revision: p.Revision, Retention: p.policy().Retention.Mode,
	}
	f.lapseAt(now(c) + Moment(params.QuoteSeconds))
	return f, nil
}

type Asking struct {
	FlowRef
	Inquiry
	QuoteID string   `json:"quoteId"`
	Tenant  wire.Raw `json:"tenant"`
}

func takeIntent(c *sdk.Call, f *Flow, in Asking) error {
	if err := f.profile().allows(slots.Quote); err != nil {
		return err
	}
	q, err := in.quote(c)
	if err != nil {
		return err
	}
	q.take()
	f.Intent = intentOf(c, &q.Quote, in.Question, in.Tenant)
	f.lapseAt(q.ExpiresAt)
	return nil
}

func (in *Asking) quote(c *sdk.Call) (*Issued, error) {
	if in.QuoteID == "" {
		if reason, _ := in.whyPremium(); reason == "" {
			return nil, errFree
		}
		return issue(c, in.Question)
	}
	q, err := issuedFor(c, in.QuoteID, in.Question)
	if err == nil && q.Taken {
		return nil, errQuoteTaken
	}
	return q, err
}

type Pricing struct {
	FlowRef
	Fee string `json:"fee"`
}

func normalize(c *sdk.Call, f *Flow, in Pricing) error {
	f.Action = f.Intent.action(in.Fee, spentToday(c, f.Profile))
	return nil
}

// requestVerdict reads and reserves in one call, and calls are written one at a time. So no two can pass the cap together.
func requestVerdict(c *sdk.Call, f *Flow, _ FlowRef) error {
	f.Action.SpentToday = spentToday(c, f.Profile)
	verdict := verdictOn(c, slots.Request{Profile: f.profile().Policy, Action: actionCodec.Append(nil, f.Action)})
	f.Verdicts = append(f.Verdicts, verdict)
	switch {
	case verdict.Allowed:
		f.Status = open
		f.reserve(c)
	case !f.Action.HumanConfirmed && slices.Equal(verdict.Reasons, []string{slots.NeedsConfirmation}):
		f.Status = waiting
	default:
		f.end(c, denied)
	}
	return nil
}

// confirm is the owner's part in the verdict's stage.
func confirm(c *sdk.Call, f *Flow, ref FlowRef) error {
	switch {
	case c.Caller != f.Owner:
		return errNotOwner
	case f.Status != waiting:
		return errNotWaiting
	case f.isOutdated():
		return errProfileChanged
	}
	f.Action.HumanConfirmed = true
	err := requestVerdict(c, f, ref)
	f.advance()
	return err
}

type Showing struct {
	FlowRef
	Transaction wire.Raw `json:"transaction"`
}

func simulate(_ *sdk.Call, f *Flow, in Showing) error {
	profile := f.profile()
	if err := profile.allows(slots.Simulate); err != nil {
		return err
	}
	tx, err := utxo.ParseTransaction(in.Transaction)
	if err != nil {
		return invalid("transaction", err.Error())
	}
	height, err := chainHeight()
	if err != nil {
		return err
	}
	f.Simulation, err = inspection{tx, &f.Intent.Quote, nanoERG(f.Action.Fee), profile.PayerAddresses, height}.run()
	return err
}

type Naming struct {
	FlowRef
	TxID string `json:"txId"`
}

// clearForSigning needs all the actions that are left, so that no payment is sent which could not get its receipt.
func clearForSigning(_ *sdk.Call, f *Flow, in Naming) error {
	if !strings.EqualFold(in.TxID, f.Simulation.TxID) {
		return errOtherTx
	} else if err := f.profile().allows(slots.Broadcast, slots.VerifyNote, slots.FetchReceipt); err != nil {
		return err
	} else if receipts.Has(f.Simulation.NoteBoxID) || !flowNotes.Add(f.Simulation.NoteBoxID) {
		return errTxTaken
	}
	f.Cleared = true
	f.neverLapse()
	return nil
}

func reportBroadcast(_ *sdk.Call, f *Flow, in Naming) error {
	if !strings.EqualFold(in.TxID, f.Simulation.TxID) {
		return errOtherTx
	}
	return nil
}

// verifyNote does not mind that the quote has run out since the clearance, as blocks take their time.
func verifyNote(c *sdk.Call, f *Flow, _ FlowRef) error {
	note, err := unusedNote(&f.Intent.Quote, f.Simulation.NoteBoxID)
	if err != nil {
		return err
	}
	shown := chainProof
	if f.Retention == slots.LocalOnly {
		shown = nothing
	}
	r := accept(c, sale{&f.Intent.Quote, f.Intent.Question, string(f.Agent), note}, shown)
	f.Verification = r.Bundle.Accord.Verification
	f.closeReservation(c)
	return nil
}

func retainReceipt(c *sdk.Call, f *Flow, _ FlowRef) error {
	if f.Retention != slots.LocalOnly {
		receipts.Update(f.Simulation.NoteBoxID, func(r *Receipt) { r.Shown = everything })
	}
	f.end(c, complete)
	return nil
}
