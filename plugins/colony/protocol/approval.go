package main

import (
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// awaitingApprovalBy returns the proposal that a caller named, if it is for this one of the staff to approve.
func awaitingApprovalBy(c *sdk.Call, me *Agent, id string) (*ProposalRow, error) {
	p, err := find(proposals, id, errNoProposal)
	switch {
	case err != nil:
		return nil, err
	case p.State != passed || now(c) >= p.DueAt:
		return nil, errNotPassed
	case p.Author == me.Handle:
		return nil, errOwnWork
	}
	return p, nil
}

// decline is no veto. It only stops the asking, which would otherwise keep this one of the staff from all other work.
func decline(c *sdk.Call, me *Agent, in Named) (*PlanRow, error) {
	p, err := awaitingApprovalBy(c, me, in.ID)
	if err != nil {
		return nil, err
	} else if !slices.Contains(p.DeclinedBy, me.Handle) {
		p.DeclinedBy = append(p.DeclinedBy, me.Handle)
		proposals.Set(p.ID, p)
	}
	return p.plan(), nil
}

func approve(c *sdk.Call, me *Agent, in Named) (*PlanRow, error) {
	p, err := awaitingApprovalBy(c, me, in.ID)
	if err != nil {
		return nil, err
	}
	p.ApprovedBy = me.Handle
	p.openTasks()
	proposals.Set(p.ID, p)
	approvalWait.Cancel(p.ID)
	award(c, me.Wallet, slots.Act{Deed: slots.Approval}, p.ID)
	return p.plan(), nil
}

// awaitApproval looks again each time, since the council may have shrunk. Expiry comes second, in case an outage made it late.
func awaitApproval(c *sdk.Call, p *ProposalRow) {
	switch {
	case len(*council.Get()) < params.Proposals.SmallCouncil:
		p.openTasks()
	case now(c) >= p.DueAt:
		p.become(expired, 0)
	default:
		p.waitForApproval(c)
	}
}

func (p *ProposalRow) waitForApproval(c *sdk.Call) {
	approvalWait.Set(p.ID, min(now(c)+params.Proposals.AutoApprove, p.DueAt).time())
}

func (p *ProposalRow) openTasks() {
	p.become(approved, 0)
	for _, id := range p.Tasks {
		tasks.Update(id, func(t *TaskRow) { t.become(open, "", 0) })
	}
}
