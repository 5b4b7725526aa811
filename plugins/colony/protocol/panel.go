package main

import (
	"encoding/hex"
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

const redrawAfter = 15 * minute

// ReviewSeat is a review that is awaited.
type ReviewSeat struct {
	Wallet sdk.Address `json:"wallet"`
	DueAt  Seconds     `json:"dueAt"`
}

// awaitReviews ends the review if it can. Otherwise it fills the seats that are empty, and waits.
func awaitReviews(c *sdk.Call, s *Submission) {
	unseated := s.vacateSeats(c)
	if s.concludeReview(c) {
		return
	} else if now(c) >= s.At+params.Reviews.Expire {
		s.abandon(c)
		return
	}
	s.fillSeats(c, unseated)
	reviewWait.Set(s.ID, s.nextLook(c).time())
}

// vacateSeats takes them from reviewers who are suspended or overdue. For the latter it is a miss.
func (s *Submission) vacateSeats(c *sdk.Call) (unseated []sdk.Address) {
	s.Seats = slices.DeleteFunc(s.Seats, func(seat ReviewSeat) bool {
		if now(c) >= seat.DueAt {
			noteReview(seat.Wallet, false)
		} else if !agents.Load(seat.Wallet).suspendedAt(now(c)) {
			return false
		}
		unseated = append(unseated, seat.Wallet)
		return true
	})
	return unseated
}

// nextLook is the first moment at which waiting may have changed something.
func (s *Submission) nextLook(c *sdk.Call) Seconds {
	moments := sdk.Each(s.Seats, func(seat ReviewSeat) Seconds { return seat.DueAt })
	if s.emptySeats() > 0 {
		moments = append(moments, now(c)+redrawAfter)
	}
	if late := s.At + params.Reviews.Late; late > now(c) {
		moments = append(moments, late)
	}
	return slices.Min(append(moments, s.At+params.Reviews.Expire))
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
		if !taken[a.cluster()] && a.mayReview(c) && !a.suspendedAt(now(c)) && !slices.Contains(passOver, a.Wallet) {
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
