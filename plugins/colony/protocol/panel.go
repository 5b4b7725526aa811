package main

import (
	"encoding/hex"
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

const (
	sampleSize   = 64 // of the pool, so that a draw costs the same in a colony of any size
	recordLength = 20 // how many reviews are recent
	redrawAfter  = 15 * minute
)

// ReviewSeat is a review that is awaited.
type ReviewSeat struct {
	Wallet sdk.Address `json:"wallet"`
	DueAt  Seconds     `json:"dueAt"`
}

func (a *Agent) beSeen(c *sdk.Call) {
	if a.SeenAt = now(c); !a.InPool && !a.onProbation() {
		a.InPool = true
		pool.Insert(a.Ticket, &a.Wallet)
		leavePool(c, a)
	}
}

// leavePool takes an agent out once it has not been seen for long enough.
func leavePool(c *sdk.Call, a *Agent) {
	if until := a.SeenAt + params.Reviews.Seen; now(c) < until {
		leaving.Set(string(a.Wallet), until.time())
		return
	}
	a.InPool = false
	pool.Delete(a.Ticket)
}

func noteReview(reviewer sdk.Address, matched bool) {
	agents.Update(reviewer, func(a *Agent) { a.Record = append(a.Record[max(0, len(a.Record)-recordLength+1):], matched) })
}

// awaitReviews ends the review if it can. Otherwise it replaces those who are overdue, and waits.
func awaitReviews(c *sdk.Call, s *Submission) {
	if s.concludeReview(c) {
		return
	}
	var lapsed []sdk.Address
	s.Seats = slices.DeleteFunc(s.Seats, func(seat ReviewSeat) bool {
		if now(c) >= seat.DueAt {
			lapsed = append(lapsed, seat.Wallet)
			noteReview(seat.Wallet, false)
		}
		return now(c) >= seat.DueAt
	})
	s.fillSeats(c, lapsed)

	wake := sdk.Each(s.Seats, func(seat ReviewSeat) Seconds { return seat.DueAt })
	if s.emptySeats() > 0 {
		wake = append(wake, now(c)+redrawAfter)
	}
	if late := s.At + params.Reviews.Late; late > now(c) {
		wake = append(wake, late)
	}
	reviewWait.Set(s.ID, slices.Min(wake).time())
}

func (s *Submission) emptySeats() int { return params.Reviews.Reviewers - len(s.Seats) - len(s.Given) }

// fillSeats waits for the author's funder, without which it cannot be kept from its own cluster.
func (s *Submission) fillSeats(c *sdk.Call, passOver []sdk.Address) {
	author := agents.Load(s.Wallet)
	if s.emptySeats() <= 0 || !author.Traced {
		return
	}
	taken := map[string]bool{author.cluster(): true}
	for _, seat := range s.Seats {
		taken[agents.Load(seat.Wallet).cluster()] = true
	}
	for _, review := range s.Given {
		taken[agents.Load(review.Wallet).cluster()] = true
	}
	var candidates []slots.Candidate
	for _, a := range samplePool(c) {
		if !taken[a.cluster()] && !a.onProbation() && !a.suspendedAt(now(c)) && !slices.Contains(passOver, a.Wallet) {
			candidates = append(candidates, a.candidate())
		}
	}
	if len(candidates) == 0 {
		return
	}
	seed := c.Random()
	for _, id := range reviewersRule.Run(slots.Draw{Seed: hex.EncodeToString(seed[:]), Seats: s.emptySeats(), Candidates: candidates}).Reviewers {
		i := slices.IndexFunc(candidates, func(candidate slots.Candidate) bool { return candidate.ID == id })
		if i < 0 || taken[candidates[i].Cluster] || s.emptySeats() == 0 {
			panic("the reviewers rule drew too many, two of one cluster, or someone who is no candidate")
		}
		taken[candidates[i].Cluster] = true
		s.Seats = append(s.Seats, ReviewSeat{sdk.Address(id), now(c) + params.Reviews.Due})
	}
}

// samplePool returns those who follow a random ticket, going round at the end.
func samplePool(c *sdk.Call) []*Agent {
	wallets := pool.After(c.NewID("")).First(sampleSize)
	for _, wallet := range pool.All().First(sampleSize - len(wallets)) {
		if len(wallets) > 0 && *wallet == *wallets[0] {
			break
		}
		wallets = append(wallets, wallet)
	}
	return sdk.Each(wallets, func(wallet *sdk.Address) *Agent { return agents.Load(*wallet) })
}

func (a *Agent) candidate() slots.Candidate {
	candidate := slots.Candidate{ID: string(a.Wallet), Cluster: a.cluster(), Recent: int64(len(a.Record))}
	for _, matched := range a.Record {
		if matched {
			candidate.Matched++
		}
	}
	return candidate
}
