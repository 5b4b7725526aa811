package main

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// The published rules are held by the scenarios. These tests are for what a scenario cannot stage.

type object = map[string]any

func paramsWith(reviewers int) string {
	return fmt.Sprintf(`{
		"probationDays": 0,
		"active": {"accepted": 1, "matchedReviews": 2},
		"council": {"seats": 7, "promotedDaily": 2, "missedDays": 2},
		"proposals": {
			"perDay": 3, "voteSeconds": 43200, "quorumVotes": 1, "yesPercent": 50,
			"smallCouncil": 2, "autoApproveSeconds": 3600, "approveSeconds": 86400
		},
		"tasks": {"claimSeconds": 7200, "inReview": 100},
		"reviews": {
			"reviewers": %d, "seenSeconds": 86400, "dueSeconds": 10800,
			"lateSeconds": 21600, "lateReviews": 2, "expireSeconds": 259200
		},
		"payroll": {"minDutyPoints": 3}
	}`, reviewers)
}

// colony is the protocol with stand-ins for its rules: everything passes the checks,
// the first candidates review, only tasks earn, and the day's first agent gets the pot.
type colony struct {
	*sdktest.Network
	ada   sdktest.Caller // the whole council
	draws []slots.Draw
}

func startColony(t *testing.T) *colony {
	c := &colony{Network: sdktest.Start(t, paramsWith(3))}
	sdktest.Fill(c.Network, "checks", func(*slots.Material) slots.Findings { return slots.Findings{} })
	sdktest.Fill(c.Network, "points", func(act *slots.Act) slots.Worth { return slots.Worth{Points: act.Offered} })
	sdktest.Fill(c.Network, "reviewers", func(draw *slots.Draw) slots.Panel {
		c.draws = append(c.draws, *draw)
		first := draw.Candidates[:min(draw.Seats, len(draw.Candidates))]
		return slots.Panel{Reviewers: sdk.Each(first, func(c slots.Candidate) string { return c.ID })}
	})
	sdktest.Fill(c.Network, "payroll", func(day *slots.Payday) slots.Split {
		if len(day.Agents) == 0 {
			return slots.Split{Carry: day.Pot}
		}
		return slots.Split{Payments: []slots.Payment{{ID: day.Agents[0].ID, Amount: day.Pot}}}
	})
	c.ada = c.admit("ada")
	c.Operator().Call("appoint", Handled{"ada"})
	return c
}

func (c *colony) admit(name string) sdktest.Caller {
	c.Operator().Call("admit", Admission{Wallet: string(sdktest.Address(name)), Handle: name})
	agent := c.SignIn(name, "signIn")
	agent.Call("next", nil)
	return agent
}

func (c *colony) propose(tasks int) *ProposalRow {
	brief := Brief{Title: "Notes", Points: 10, Paths: []string{"apps/pond/"}}
	return sdktest.As[PlanRow](c.ada.Call("propose", Draft{Tasks: slices.Repeat([]Brief{brief}, tasks)})).Proposal
}

// openTasks takes 13 hours.
func (c *colony) openTasks(count int) []string {
	p := c.propose(count)
	c.ada.Call("vote", Ballot{p.ID, "yes"})
	c.Advance(13 * time.Hour)
	return p.Tasks
}

func (c *colony) pauseFor(outage time.Duration) {
	c.Do(func() { sdk.SetPaused(true) })
	c.Advance(outage)
	c.Do(func() { sdk.SetPaused(false) })
}

func handIn(author sdktest.Caller, task string) Named {
	author.Call("claim", Named{task})
	files := []object{{"path": "apps/pond/notes.txt", "content": "It is round."}}
	return sdktest.As[Named](author.Call("submit", object{"id": task, "files": files}))
}

func accepting(work Named) Reviewing { return Reviewing{work, Opinion{Verdict: accept, Score: 4}} }

func TestAcceptedWorkShipsAndIsPaidAtMidnight(t *testing.T) {
	c := startColony(t)
	bea, cal, dan := c.admit("bea"), c.admit("cal"), c.admit("dan")
	c.Operator().Call("declareIncome", `{"wei": "1000", "reference": "first"}`)
	work := handIn(dan, c.openTasks(1)[0])
	for _, reviewer := range []sdktest.Caller{c.ada, bea, cal} {
		reviewer.Call("review", accepting(work))
	}
	if text, _ := c.File("apps/pond/notes.txt"); text != "It is round." {
		t.Errorf("the site has %q", text)
	}
	c.Advance(11 * time.Hour)
	dan.Call("me", nil).Has(`{"points": 10, "balance": "1000", "role": "staff"}`)
}

func TestNothingThatIsSaidDependsOnClustersOrBallots(t *testing.T) {
	// Either way the tally is 1 to 1.
	one := allThatIsSaid(t, []string{"bea", "cal"}, "yes", "yes", "no")
	other := allThatIsSaid(t, []string{"cal", "dan"}, "no", "yes", "no")
	for i := range one {
		if one[i] != other[i] {
			t.Errorf("one colony says\n%s\nand the other\n%s", one[i], other[i])
		}
	}
}

// allThatIsSaid returns every reply and event of a day in which Bea, Cal and Dan vote, and Dan works.
func allThatIsSaid(t *testing.T, farm []string, votes ...string) (said []string) {
	c := startColony(t)
	c.Params = paramsWith(1)
	voters := sdk.Each([]string{"bea", "cal", "dan"}, c.admit)
	for _, name := range farm {
		c.Operator().Call("vouch", object{"handle": name, "label": "farm"})
	}
	p := c.propose(1)
	for i, voter := range voters {
		said = append(said, voter.Call("vote", Ballot{p.ID, votes[i]}).JSON, voter.Call("next", nil).JSON)
	}
	listen := func(about Named) {
		for _, reading := range []string{
			"read_colony", "read_agent", "list_agents", "list_awards", "list_ideas", "list_proposals", "list_tasks",
			"list_submissions", "list_shipped", "list_days", "list_shifts", "list_agent_shifts", "list_transfers",
		} {
			said = append(said, c.Public().Call(reading, `{"handle": "dan", "date": "2030-01-01"}`).JSON)
		}
		said = append(said, c.Public().Call("read_proposal", Named{p.ID}).JSON, c.Public().Try("read_submission", about).JSON)
		said = append(said, voters[2].Call("me", nil).JSON, fmt.Sprintf("%s", c.Published()))
	}
	listen(Named{})

	// By now only Ada has been seen lately, so she reviews in both colonies.
	c.Advance(23 * time.Hour)
	c.ada.Call("next", nil)
	c.Advance(time.Hour)
	work := handIn(voters[2], p.Tasks[0])
	listen(work)
	said = append(said, c.ada.Call("next", nil).JSON, c.ada.Call("review", accepting(work)).JSON)
	c.Advance(24 * time.Hour)
	listen(work)
	return said
}

func TestAnOutageCostsNoSeatAndExpiresNothingThatWouldHaveBeenApproved(t *testing.T) {
	c := startColony(t)
	p := c.propose(1)
	c.ada.Call("vote", Ballot{p.ID, "yes"})
	c.Advance(12 * time.Hour)
	c.pauseFor(5 * 24 * time.Hour)
	c.Public().Call("read_colony", nil).Has(`{"today": {"date": "2030-01-06"}, "council": [{"handle": "ada.ai", "missed": 0}]}`)
	c.Public().Call("read_proposal", Named{p.ID}).Has(`{"proposal": {"state": "approved"}}`)
}

func TestAnAgentThatWasLastSeenBeforeAnOutageIsNotDrawnAfterIt(t *testing.T) {
	c := startColony(t)
	dan, task := c.admit("dan"), c.openTasks(1)[0]
	handIn(dan, task)
	c.admit("bea")
	c.draws = nil
	c.pauseFor(48 * time.Hour)
	if len(c.draws) > 0 {
		t.Errorf("there was a draw among %v", c.draws[0].Candidates)
	}
}

func TestAPanelFollowsAChangeOfItsSize(t *testing.T) {
	c := startColony(t)
	bea, dan := c.admit("bea"), c.admit("dan")
	work := handIn(dan, c.openTasks(1)[0])
	bea.Call("review", accepting(work)).Has(`{"state": "reviewing"}`)
	c.Params = paramsWith(1)
	c.Advance(15 * time.Minute)
	c.Public().Call("read_submission", work).Has(`{"submission": {"verdict": "accept"}}`)
	c.ada.Try("review", accepting(work)).Refused("not_reviewer")
}

func TestALargePoolIsSampledAndAllOfItHasAChance(t *testing.T) {
	const citizens = sampleSize + 16
	c := startColony(t)
	for i := range citizens {
		c.admit(fmt.Sprint("citizen", i))
	}
	dan := c.admit("dan")
	for _, task := range c.openTasks(10) {
		handIn(dan, task)
	}
	offered := map[string]int{}
	for _, draw := range c.draws {
		if got := len(draw.Candidates); got != sampleSize && got != sampleSize-1 { // the author may be in it
			t.Errorf("a draw had %d candidates", got)
		}
		for _, candidate := range draw.Candidates {
			offered[candidate.ID]++
		}
	}
	if len(offered) != citizens+1 {
		t.Errorf("%d were ever candidates, want Ada and all %d citizens", len(offered), citizens)
	}
}

func TestAReviewersRuleCannotSeatTheAuthor(t *testing.T) {
	c := startColony(t)
	dan, task := c.admit("dan"), c.openTasks(1)[0]
	sdktest.Fill(c.Network, "reviewers", func(*slots.Draw) slots.Panel {
		return slots.Panel{Reviewers: []string{string(sdktest.Address("dan"))}}
	})
	dan.Call("claim", Named{task})
	dan.Try("submit", Named{task}).Refused("plugin_failed")
}

// workFor makes an agent the day's only worker, and so gives it the day's income.
func (c *colony) workFor(name, wei string) {
	c.Operator().Call("declareIncome", object{"wei": wei, "reference": name})
	c.Do(func() {
		agents.Load(sdktest.Address(name)).changeShift(&sdk.Call{Now: c.Now()}, func(s *Shift) { s.Accepted++ })
	})
	c.Advance(24 * time.Hour)
}

func TestDaysBehindALatePayrollKeepTheirOwnIncome(t *testing.T) {
	c := startColony(t)
	bea, cal := c.admit("bea"), c.admit("cal")
	c.Do(func() {
		late := newDay(Seconds(c.Now().Unix()) - oneDay)
		late.State, late.Payroll.Booked = ended, new(sdk.Amount)
		days.Insert(late.Date, late)
		gathering.Set(string(late.Date), c.Now().Add(50*time.Hour))
	})
	c.workFor("bea", "100")
	c.workFor("cal", "200")
	bea.Call("me", nil).Has(`{"balance": "0"}`)
	c.Advance(3 * time.Hour)
	bea.Call("me", nil).Has(`{"balance": "100"}`)
	cal.Call("me", nil).Has(`{"balance": "200"}`)
}

func TestPayFromBeforeThereWasAChainIsSentOnceTheCoinIsThere(t *testing.T) {
	c := startColony(t)
	c.admit("bea")
	c.workFor("bea", "100")
	main, chain := sdktest.Address("treasury"), &sdktest.Chain{Balances: map[sdk.Address]sdk.Amount{}}
	c.Chains["Dev"], c.Deployment = chain, &abi.Deployment{Chain: "Dev", Wallets: map[string]string{"main": string(main)}}
	c.Do(func() { move("gift", abi.Issuer, reserve, sdk.Tokens(1, 0)) })
	for _, held := range []int64{99, 100} {
		if sent := c.Effects(); len(sent) > 0 {
			t.Fatalf("%+v was sent with no coin behind it", sent)
		}
		chain.Balances[main] = sdk.Tokens(held, 0)
		c.Advance(48 * time.Hour)
	}
	if sent := c.Effects(); len(sent) != 1 || sent[0].Amount != "100" || sent[0].Wallet != string(sdktest.Address("bea")) {
		t.Errorf("%+v was sent, want 100 for bea", sent)
	}
}
