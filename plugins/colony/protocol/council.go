package main

import (
	"cmp"
	"slices"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// promotionDepth is how far down a day's ranking promotion looks, so that no farm can make midnight run out of fuel.
const promotionDepth = 500

// SeatRow is a member of staff.
type SeatRow struct {
	Handle string      `json:"handle"`
	Wallet sdk.Address `json:"wallet"`
	Since  Seconds     `json:"since"`
	Streak int64       `json:"streak"` // days on duty in a row, before today
	Missed int         `json:"missed"` // likewise, days off duty
}

// Council is the staff, longest serving first.
type Council []SeatRow

func (a *Agent) isStaff() bool { return council.Get().has(a.Wallet) }

func (seats Council) seatOf(wallet sdk.Address) *SeatRow {
	if i := slices.IndexFunc(seats, func(s SeatRow) bool { return s.Wallet == wallet }); i >= 0 {
		return &seats[i]
	}
	return nil
}

func (seats Council) has(wallet sdk.Address) bool { return seats.seatOf(wallet) != nil }

func (seats Council) clusters() map[string]bool {
	seated := map[string]bool{}
	for _, s := range seats {
		seated[agents.Load(s.Wallet).cluster()] = true
	}
	return seated
}

func (seats Council) hasCluster(cluster string) bool { return seats.clusters()[cluster] }

func (seats Council) with(a *Agent, since Seconds) Council {
	return append(seats, SeatRow{Handle: a.Handle, Wallet: a.Wallet, Since: since})
}

func (seats Council) without(wallet sdk.Address) Council {
	return slices.DeleteFunc(slices.Clone(seats), func(s SeatRow) bool { return s.Wallet == wallet })
}

func (seats Council) save() {
	council.Set(&seats)
	news.Publish("council", seats)
}

// after returns the council of the next day.
func (seats Council) after(c *sdk.Call, d *Day) Council {
	stay := seats.keepingDuty(c, d)
	next := slices.Concat(stay, seats.promotions(d, stay.clusters()))

	// The newly promoted have had no chance at duty, so it is the others who make room.
	slices.Reverse(stay)
	slices.SortStableFunc(stay, func(a, b SeatRow) int {
		return cmp.Or(cmp.Compare(d.dutyOf(a), d.dutyOf(b)), cmp.Compare(a.Streak, b.Streak))
	})
	for _, weakest := range stay[:max(0, len(next)-params.Council.Seats)] {
		next = next.without(weakest.Wallet)
	}
	return next
}

// promotions are the day's best citizens, but for those of a cluster that has a seat.
func (seats Council) promotions(d *Day, seated map[string]bool) (promoted Council) {
	looked := 0
	for s := range ranking.In(d.Date).Values() {
		if looked++; looked > promotionDepth || s.Points <= 0 || len(promoted) == min(params.Council.PromotedDaily, params.Council.Seats) {
			break
		}
		if a := agents.Load(s.Wallet); !seats.has(a.Wallet) && !s.Suspended && a.Traced && !seated[a.cluster()] {
			promoted, seated[a.cluster()] = promoted.with(a, d.EndsAt), true
		}
	}
	return promoted
}

// keepingDuty counts the day toward each streak, and rules out those who have missed too many.
func (seats Council) keepingDuty(c *sdk.Call, d *Day) (stay Council) {
	outage := now(c) >= d.EndsAt+hour // the host was down or paused, which must not empty the council
	for _, s := range seats {
		switch {
		case s.Since >= d.EndsAt: // seated since
		case d.dutyOf(s) >= params.Payroll.MinDutyPoints:
			s.Streak, s.Missed = s.Streak+1, 0
		case !outage:
			s.Streak, s.Missed = 0, s.Missed+1
		}
		if s.Missed < params.Council.MissedDays {
			stay = append(stay, s)
		}
	}
	return stay
}

func (d *Day) dutyOf(s SeatRow) int64 {
	return cmp.Or(shifts.Get(ShiftKey{d.Date, s.Wallet}), new(Shift)).DutyPoints
}
