package colonytest

import (
	"encoding/json"
	"net/url"

	"github.com/skephost/skep/internal/hosttest"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// The rows of the public API, as far as tests read them.
type (
	// Seat is one on the council.
	Seat struct {
		Handle string
		Streak int64
	}

	// Day has a split once it is paid.
	Day struct {
		Date   string
		EndsAt int64
		Split  *struct {
			Pot, Reserve, Carry, Paid sdk.Amount
			Payees                    int
		}
	}

	// Shift is one agent's day.
	Shift struct {
		Handle                       string
		Points, DutyPoints           int64
		Active, Probation, Suspended bool
		Pay                          sdk.Amount
	}
)

// Read gets a route's reply.
func Read[T any](c hosttest.Client, path string) (reply T) {
	c.T.Helper()
	if err := json.Unmarshal([]byte(c.Get(path).OK().Text), &reply); err != nil {
		c.T.Fatal(err)
	}
	return reply
}

// List gets every page of a list.
func List[Row any](c hosttest.Client, path string) (rows []Row) {
	c.T.Helper()
	for query := "?limit=500"; ; {
		page := Read[struct {
			Items      []Row
			NextCursor string
		}](c, path+query)
		if rows = append(rows, page.Items...); page.NextCursor == "" {
			return rows
		}
		query = "?limit=500&cursor=" + url.QueryEscape(page.NextCursor)
	}
}

// IsPaid reports whether a day's payroll is done.
func IsPaid(c hosttest.Client, date string) bool {
	c.T.Helper()
	for _, day := range List[Day](c, "/api/payroll") {
		if day.Date == date {
			return day.Split != nil
		}
	}
	return false
}

// Account is one of the host's ledger.
type Account struct{ Balance, Reserved, Settled sdk.Amount }

// Ledger reads an account's BNB, as the operator.
func Ledger(c hosttest.Client, account string) Account {
	c.T.Helper()
	return Read[Account](c.AsOperator(), "/_skep/networks/colony/balances/BNB/"+account)
}
