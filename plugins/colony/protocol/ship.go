package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// ship commits accepted work to the site, or tries again when the charter may have room.
func ship(c *sdk.Call, s *Submission) {
	commit := abi.Commit{Author: s.Author, Message: s.Title + "\n\nSubmission: " + s.ID, Files: *files.Load(s.ID)}
	if denial := sdk.Commit(s.ID, commit, shipped); denial != nil {
		s.Problem = denial.Message
		shipping.Set(s.ID, retryTime(c, denial))
	}
}

func noteCommit(_ *sdk.Call, outcome abi.Outcome) error {
	s := submissions.Update(outcome.Key, func(s *Submission) { s.Commit, s.Problem = outcome.Commit, "" })
	files.Delete(s.ID)
	totals.Update(func(t *TotalsRow) { t.Shipped++ })
	news.Publish("shipped", s.outcome())
	return nil
}

// retryTime is when a cap has room, or else a day on, by when the operator may have acted.
func retryTime(c *sdk.Call, denial *abi.Denial) time.Time {
	if denial.RetryAt != 0 {
		return time.UnixMilli(denial.RetryAt)
	}
	return (now(c) + oneDay).time()
}
