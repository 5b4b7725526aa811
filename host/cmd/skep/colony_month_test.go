package main

import (
	"flag"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing/cache"
	"github.com/go-git/go-git/v5/plumbing/object"
	"github.com/go-git/go-git/v5/storage/filesystem"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/mirror"
	"github.com/skephost/skep/internal/colonytest"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/plugins/colony/payrolltest"
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

var wholeMonth = flag.Bool("month", false, "run COLONY for 30 days with 200 agents, and not for 7 with 30")

// lived is a colony whose last day has been paid, and what its public API then says.
type lived struct {
	*colonytest.Colony
	t           *testing.T
	days        []colonytest.Day              // that are paid, oldest first
	shifts      map[string][]colonytest.Shift // by date
	submissions []submission
}

type submission struct {
	ID, Author, Verdict, Commit string
	Reviews                     []struct{ Handle string }
	Ruling                      *struct{ Handle string }
}

func TestAColonyLivesOnAChain(t *testing.T) {
	t.Parallel()
	days, agents := 7, 30
	if *wholeMonth {
		days, agents = 30, 200
	}
	c := live(t, days, agents)
	c.wantTheChainToMatchTheLedger()
	c.wantThePotsToBeTheIncome()
	c.wantPayAsPublished()
	c.wantNoPayWhileSuspended()
	c.wantOneVoteForTheFarm()
	c.wantOneSeatForTheFarm()
	c.wantNobodyToJudgeTheirOwn()
	c.wantACommitForEachAcceptance()

	history := filepath.Join(t.TempDir(), "colony.export")
	succeeds(t, "", "export", "colony", "--host", c.URL, "-o", history)
	c.Stop()
	c.wantNoFunderIn(history)
	c.wantToVerifyAndReplay(history)
}

func live(t *testing.T, days, agents int) *lived {
	first, began := time.Now().UTC().Truncate(world.Day), time.Now()
	c := &lived{Colony: colonytest.Start(t, first, host.NetworkConfig{}), t: t, shifts: map[string][]colonytest.Shift{}}
	c.Live(agents, first.AddDate(0, 0, days).Sub(c.Now()))
	status := c.Status().Is("troubles.#", 0, "failedTimers.#", 0)
	t.Logf("%d agents made %s entries in %d days, which took %s", agents, status.At("journal.entries"), days, time.Since(began).Round(time.Second))

	c.Get("/api/colony").Is("agents", agents)
	c.submissions = colonytest.List[submission](c.Client, "/api/submissions")
	c.days = colonytest.List[colonytest.Day](c.Client, "/api/payroll")[1:]
	if slices.Reverse(c.days); len(c.days) != days {
		t.Fatalf("%d days have ended", len(c.days))
	}
	for _, day := range c.days {
		c.shifts[day.Date] = colonytest.List[colonytest.Shift](c.Client, "/api/payroll/"+day.Date)
	}
	return c
}

// met logs how often a rule was put to the test, and fails if it never was.
func (c *lived) met(times int, what string) {
	c.t.Helper()
	if c.t.Logf("%d %s", times, what); times == 0 {
		c.t.Error("that proves nothing")
	}
}

func (c *lived) wantEqual(what string, got, want sdk.Amount) {
	c.t.Helper()
	if got.Cmp(want) != 0 {
		c.t.Errorf("%s: %s wei, want %s", what, got, want)
	}
}

func (c *lived) isFarm(handle string) bool { return c.Wallets[handle].Group == "sybil" }

func (c *lived) ledger(account string) colonytest.Account {
	return colonytest.Ledger(c.Client, account)
}

func (c *lived) wantTheChainToMatchTheLedger() {
	earned := map[string]sdk.Amount{}
	for _, shifts := range c.shifts {
		for _, s := range shifts {
			earned[s.Handle] = earned[s.Handle].Add(s.Pay)
		}
	}
	var sent, unsent sdk.Amount
	for handle, w := range c.Wallets {
		books := c.ledger(w.Address)
		c.wantEqual("the gain on the chain of "+handle, sdk.Units(c.EVM.Balance(w.Address)).Sub(sdk.Units(w.AtJoining)), books.Settled)
		c.wantEqual("what the ledger has for "+handle, books.Settled.Add(books.Balance), earned[handle])
		if books.Balance.Int().Cmp(big.NewInt(5e14)) >= 0 || w.Group == "lazy" && !earned[handle].IsZero() {
			c.t.Errorf("%s has earned %s wei, of which %s are unsent", handle, earned[handle], books.Balance)
		}
		sent, unsent = sent.Add(books.Settled), unsent.Add(books.Balance)
	}
	pot, reserve, wages := c.ledger("pot").Balance, c.ledger("reserve").Balance, c.ledger("wages").Balance
	c.wantEqual("the treasury", sdk.Units(c.EVM.Balance(c.Treasury.Address)), pot.Add(reserve).Add(wages).Add(unsent))
	c.met(int(c.EVM.Nonce(c.Treasury.Address)), "transfers")
	c.t.Logf("in wei: income %s, sent %s, gas %s, unsent %s, reserve %s, wages %s, pot %s", c.Income, sent, c.ledger("gas").Balance, unsent, reserve, wages, pot)
}

func (c *lived) wantThePotsToBeTheIncome() {
	var fresh, carried sdk.Amount
	for _, day := range c.days {
		fresh, carried = fresh.Add(day.Split.Pot).Sub(carried), day.Split.Carry
	}
	c.wantEqual("the pots, less what was carried into them", fresh, c.Income)
}

// wantPayAsPublished gives the formula the true funders, so it holds only if the farm had one equal share.
func (c *lived) wantPayAsPublished() {
	farmDays, staffDays := 0, 0
	for _, day := range c.days {
		payday, split, farmers := slots.Payday{Pot: day.Split.Pot}, slots.Split{Reserve: day.Split.Reserve, Carry: day.Split.Carry}, 0
		for _, s := range c.shifts[day.Date] {
			p := slots.Payee{ID: s.Handle, Cluster: c.Wallets[s.Handle].Cluster(), Points: s.Points, Active: s.Active, Probation: s.Probation, Suspended: s.Suspended}
			for _, seat := range c.Councils[day.Date] {
				if seat.Handle == s.Handle {
					p.Staff, p.DutyPoints, p.Streak = true, s.DutyPoints, seat.Streak
				}
			}
			if payday.Agents = append(payday.Agents, p); !s.Pay.IsZero() {
				split.Payments = append(split.Payments, slots.Payment{ID: s.Handle, Amount: s.Pay})
			}
			farmers += count(c.isFarm(s.Handle) && s.Active && !s.Probation)
			staffDays += count(p.Active && p.DutyPoints >= 3)
		}
		if err := payrolltest.Check(payday, split); err != nil {
			c.t.Errorf("%s: %v", day.Date, err)
		}
		farmDays += count(farmers > 1)
	}
	c.met(farmDays, "days on which several of the farm had one equal share")
	c.met(staffDays, "shares of the staff pool")
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

type span struct{ from, until int64 }

// suspensions follows the published rule through the log of points.
func (c *lived) suspensions() map[string][]span {
	const day = 86_400
	strikes, spans := map[string][]int64{}, map[string][]span{}
	for _, award := range slices.Backward(colonytest.List[struct {
		Handle, Deed string
		At           int64
	}](c.Client, "/api/awards")) {
		if award.Deed != "spam" {
			continue
		}
		recent := slices.DeleteFunc(append(strikes[award.Handle], award.At), func(at int64) bool { return award.At-at > 7*day })
		if strikes[award.Handle] = recent; len(recent) == 3 {
			strikes[award.Handle], spans[award.Handle] = nil, append(spans[award.Handle], span{award.At, award.At + 3*day})
		}
	}
	return spans
}

func (c *lived) wantNoPayWhileSuspended() {
	spans, forfeits := c.suspensions(), 0
	suspended := func(handle string, at int64) bool {
		return slices.ContainsFunc(spans[handle], func(s span) bool { return s.from <= at && at < s.until })
	}
	for _, day := range c.days {
		for _, s := range c.shifts[day.Date] {
			if suspended(s.Handle, day.EndsAt-1) {
				c.wantEqual("the pay of the suspended "+s.Handle+" on "+day.Date, s.Pay, sdk.Amount{})
				forfeits += count(s.Active)
			}
		}
	}
	for _, transfer := range colonytest.List[struct {
		Handle, State string
		At            int64
	}](c.Client, "/api/transfers") {
		if transfer.State != "sent" || suspended(transfer.Handle, transfer.At) {
			c.t.Errorf("the transfer %+v failed, or went to an agent who was suspended", transfer)
		}
	}
	c.met(len(spans), "agents were suspended")
	if *wholeMonth { // a week's one spammer may never do real work on such a day
		c.met(forfeits, "days of work went unpaid for that")
	}
}

func (c *lived) wantOneVoteForTheFarm() {
	spare := 0
	for _, proposal := range colonytest.List[struct {
		ID    string
		Votes *struct{ Yes, No int }
	}](c.Client, "/api/proposals") {
		if proposal.Votes == nil {
			continue
		}
		clusters := map[string]bool{}
		for _, voter := range c.Voters[proposal.ID] {
			clusters[voter.Cluster()] = true
		}
		if proposal.Votes.Yes+proposal.Votes.No != len(clusters) {
			c.t.Errorf("%d clusters voted on %s, and the tally is %+v", len(clusters), proposal.ID, *proposal.Votes)
		}
		spare += len(c.Voters[proposal.ID]) - len(clusters)
	}
	c.met(spare, "votes of the farm's did not count")
}

func (c *lived) wantOneSeatForTheFarm() {
	seated := 0
	for date, council := range c.Councils {
		seats := 0
		for _, seat := range council {
			seats += count(c.isFarm(seat.Handle))
		}
		if seated += seats; seats > 1 {
			c.t.Errorf("on %s the council was %v", date, council)
		}
	}
	c.met(seated, "days on which the farm had its one seat")
}

func (c *lived) wantNobodyToJudgeTheirOwn() {
	judged := 0
	for _, s := range c.submissions {
		clusters := map[string]bool{c.Wallets[s.Author].Cluster(): true}
		for _, review := range s.Reviews {
			clusters[c.Wallets[review.Handle].Cluster()] = true
		}
		if len(clusters) != 1+len(s.Reviews) || s.Ruling != nil && c.Wallets[s.Ruling.Handle].Cluster() == c.Wallets[s.Author].Cluster() {
			c.t.Errorf("the work of %s was reviewed by %v, and ruled on by %v", s.Author, s.Reviews, s.Ruling)
		}
		judged += count(c.isFarm(s.Author) && s.Verdict != "")
	}
	c.met(judged, "submissions of the farm's were judged by others")
}

func (c *lived) wantACommitForEachAcceptance() {
	accepted := map[string]submission{} // by commit
	for _, s := range c.submissions {
		if _, twice := accepted[s.Commit]; twice || (s.Verdict == "accept") != (s.Commit != "") {
			c.t.Errorf("%s has the verdict %q and the commit %q", s.ID, s.Verdict, s.Commit)
		} else if s.Commit != "" {
			accepted[s.Commit] = s
		}
	}
	var commits []*object.Commit
	hosttest.Eventually(c.t, "the repository has caught up", func() bool {
		commits = commitsIn(c.t, filepath.Join(c.Config.Data, mirror.Directory, "colony.git"))
		return len(commits) >= len(accepted)
	})
	for _, commit := range commits {
		if s := accepted[commit.Hash.String()]; commit.Author.Name != s.Author || !strings.Contains(commit.Message, s.ID) {
			c.t.Errorf("%v is the commit of %+v", commit, s)
		}
	}
	c.met(len(commits), "commits")
	c.met(len(c.submissions)-len(commits), "other submissions")
}

func commitsIn(t *testing.T, dir string) (commits []*object.Commit) {
	stored := filesystem.NewStorage(osfs.New(dir), cache.NewObjectLRUDefault())
	branch, err := stored.Reference("refs/heads/main")
	must(t, err)
	newest, err := object.GetCommit(stored, branch.Hash())
	must(t, err)
	must(t, object.NewCommitPreorderIter(newest, nil, nil).ForEach(func(commit *object.Commit) error {
		commits = append(commits, commit)
		return nil
	}))
	return commits
}
