package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// Spending is what counts against a profile's daily cap, in nanoERG.
//
// A signed transaction never expires, so one that was allowed yesterday can be sent today. An amount
// therefore counts from its verdict on, through any midnight, to the end of the UTC day that closes it.
type Spending struct {
	Open   sdk.Amount `json:"open"`
	Day    int64      `json:"day"`
	Closed sdk.Amount `json:"closed"` // on that day
}

var spending = sdk.NewMap[string, Spending]("spending")

func spendingOf(c *sdk.Call, profile string) *Spending {
	s := cmp.Or(spending.Get(profile), new(Spending))
	if today := now(c).day(); today > s.Day {
		s.Day, s.Closed = today, sdk.Amount{}
	}
	return s
}

func spentToday(c *sdk.Call, profile string) string {
	s := spendingOf(c, profile)
	return inERG(s.Open.Add(s.Closed))
}

func (f *Flow) reserve(c *sdk.Call) {
	s := spendingOf(c, f.Profile)
	s.Open, f.Reserved = s.Open.Add(f.Intent.Quote.price()), true
	spending.Set(f.Profile, s)
}

// closeReservation frees an amount that was never cleared for signing. Any other may have been paid, and counts today.
func (f *Flow) closeReservation(c *sdk.Call) {
	if !f.Reserved {
		return
	}
	s, amount := spendingOf(c, f.Profile), f.Intent.Quote.price()
	s.Open, f.Reserved = s.Open.Sub(amount), false
	if f.Cleared {
		s.Closed = s.Closed.Add(amount)
	}
	spending.Set(f.Profile, s)
}
