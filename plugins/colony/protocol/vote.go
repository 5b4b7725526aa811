package main

import (
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type Tally struct {
	Yes int `json:"yes"`
	No  int `json:"no"`
}

// Poll is a vote that is open. Its tally stays hidden, or a vote that did not move it would give a cluster away.
type Poll struct {
	Proposal string  `json:"proposal"`
	Number   int64   `json:"number"`
	EndsAt   Seconds `json:"endsAt"`
	Tally
}

func (p *Poll) voter(who string) Voter { return Voter{p.Proposal, who} }

func (p *ProposalRow) openVote(c *sdk.Call) {
	rules := params.Proposals
	p.Quorum = rules.QuorumVotes
	if yesterday := days.Get((now(c) - oneDay).date()); yesterday != nil {
		p.Quorum = max(p.Quorum, (yesterday.Active*rules.QuorumPercent+99)/100)
	}
	p.become(voting, now(c)+rules.Vote)
	polls.Insert(p.ID, &Poll{Proposal: p.ID, Number: p.Number, EndsAt: p.DueAt})
	voteEnds.Set(p.ID, p.DueAt.time())
}

type Ballot struct {
	ID   string `json:"id"`
	Vote string `json:"vote"`
}

func vote(c *sdk.Call, me *Agent, in Ballot) (sdk.OK, error) {
	poll := polls.Get(in.ID)
	switch {
	case poll == nil && !proposals.Has(in.ID):
		return sdk.OK{}, errNoProposal
	case poll == nil || now(c) >= poll.EndsAt:
		return sdk.OK{}, errVoteClosed
	case ballots.Has(poll.voter(string(me.Wallet))):
		return sdk.OK{}, errVoted
	}
	ballots.Insert(poll.voter(string(me.Wallet)), new(in.Vote == "yes"))
	poll.count(me)
	award(c, me.Wallet, slots.Act{Deed: slots.Vote}, in.ID)
	return sdk.Done, nil
}

// count takes a cluster's first vote for all of it. That of an agent whose funder is unknown is held.
func (p *Poll) count(a *Agent) {
	yes := ballots.Get(p.voter(string(a.Wallet)))
	if yes == nil || !a.Traced {
		return
	}
	// Both are marked, since an agent whose vote has counted may be put in another cluster.
	newWallet := counted.Add(p.voter(string(a.Wallet)))
	newCluster := a.Funder == "" || counted.Add(p.voter(a.Funder))
	if !newWallet || !newCluster {
		return
	}
	if *yes {
		p.Yes++
	} else {
		p.No++
	}
	polls.Set(p.Proposal, p)
}

func (a *Agent) countHeldVotes() {
	for poll := range pollsByAge.All().Values() {
		poll.count(a)
	}
}

func endVote(c *sdk.Call, p *ProposalRow) {
	p.Votes = &polls.Load(p.ID).Tally
	polls.Delete(p.ID)
	if cast := p.Votes.Yes + p.Votes.No; cast < p.Quorum || 100*p.Votes.Yes < params.Proposals.YesPercent*cast {
		p.become(failed, 0)
		return
	}
	p.become(passed, now(c)+params.Proposals.Approve)
	p.waitForApproval(c)
}
