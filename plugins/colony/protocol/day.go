package main

import sdk "github.com/skephost/skep/sdk-wasm"

type DayState string

const (
	running DayState = "running"
	ended   DayState = "ended" // its payroll is not done
	paid    DayState = "paid"
)

type DayRow struct {
	Date   Date      `json:"date"`
	EndsAt Seconds   `json:"endsAt"`
	State  DayState  `json:"state"`
	Active int       `json:"active"`
	Split  *SplitRow `json:"split,omitempty"`
}

type Day struct {
	DayRow
	Council Council `json:"council,omitempty"` // as it was during the day
	Payroll Payroll `json:"payroll"`
}

func newDay(moment Seconds) *Day {
	return &Day{DayRow: DayRow{Date: moment.date(), EndsAt: moment.nextMidnight(), State: running}}
}

// openDay starts the day of this moment, unless it has been. Each day starts the next as it ends.
func openDay(moment Seconds) {
	if d := newDay(moment); !days.Has(d.Date) {
		days.Insert(d.Date, d)
		midnight.Set(string(d.Date), d.EndsAt.time())
	}
}

// endDay changes the council at once. The payroll may have to wait, for the chain or for an earlier day's.
func endDay(c *sdk.Call, d *Day) {
	d.State, d.Council = ended, *council.Get()
	d.Council.after(c, d).save()
	openDay(d.EndsAt)
	weighing.Set(string(d.Date), c.Now)
}
