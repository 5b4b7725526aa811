package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// Seconds is a length of time, or a moment in Unix time.
type Seconds int64

const (
	minute Seconds = 60
	hour           = 60 * minute
	oneDay         = 24 * hour
)

func now(c *sdk.Call) Seconds { return Seconds(c.Now.Unix()) }

func (s Seconds) time() time.Time { return time.Unix(int64(s), 0).UTC() }

func inAMinute(c *sdk.Call) time.Time { return (now(c) + minute).time() }

// Date is a UTC day, as in "2030-01-31".
type Date string

func (s Seconds) date() Date { return Date(s.time().Format(time.DateOnly)) }

func today(c *sdk.Call) Date { return now(c).date() }

// nextMidnight is when the day of this moment ends.
func (s Seconds) nextMidnight() Seconds { return s - s%oneDay + oneDay }

// Quota counts what an agent has done on one day.
type Quota struct {
	Date Date `json:"date,omitempty"`
	Used int  `json:"used,omitempty"`
}

func (q *Quota) hasRoom(c *sdk.Call, limit int) bool { return q.Date != today(c) || q.Used < limit }

func (q *Quota) take(c *sdk.Call, limit int) error {
	if !q.hasRoom(c, limit) {
		return errDailyLimit.RetryIn(now(c).nextMidnight().time().Sub(c.Now))
	}
	if q.Date != today(c) {
		*q = Quota{Date: today(c)}
	}
	q.Used++
	return nil
}
