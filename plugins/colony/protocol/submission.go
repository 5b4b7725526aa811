package main

import (
	"strings"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type SubmissionState string

const (
	reviewing  SubmissionState = "reviewing"
	flagged    SubmissionState = "flagged" // in the spam queue
	decided    SubmissionState = "decided"
	unreviewed SubmissionState = "expired"
)

type SubmissionRow struct {
	ID      string          `json:"id"`
	Number  int64           `json:"number"`
	Task    string          `json:"task"`
	Title   string          `json:"title"`
	Author  string          `json:"author"`
	At      Seconds         `json:"at"`
	Paths   []string        `json:"paths"`
	State   SubmissionState `json:"state"`
	Verdict Verdict         `json:"verdict,omitempty"`
	Reviews []ReviewRow     `json:"reviews,omitempty"` // only with the verdict, so that no reviewer copies another
	Ruling  *ReviewRow      `json:"ruling,omitempty"`
	Commit  string          `json:"commit,omitempty"`
	Problem string          `json:"problem,omitempty"` // why accepted work has no commit
}

type Submission struct {
	SubmissionRow
	Wallet sdk.Address  `json:"wallet"`
	Seats  []ReviewSeat `json:"seats,omitempty"` // of the reviews that are awaited
	Given  []Review     `json:"given,omitempty"`
}

func (s *Submission) row() SubmissionRow { return s.SubmissionRow }

// WorkRow is all that it takes to judge a submission.
type WorkRow struct {
	Submission SubmissionRow `json:"submission"`
	Task       *TaskRow      `json:"task"`
	Files      *[]abi.File   `json:"files,omitempty"`
}

func (s *Submission) work() *WorkRow {
	return &WorkRow{s.SubmissionRow, tasks.Load(s.Task), files.Get(s.ID)}
}

func (s *Submission) headline() Headline { return Headline{ID: s.ID, Title: s.Title, Handle: s.Author} }

func (s *Submission) awaitsVerdict() bool { return s.State == reviewing || s.State == flagged }

// isBy reports whether it is an agent's own work, or its cluster's.
func (s *Submission) isBy(a *Agent) bool { return agents.Load(s.Wallet).cluster() == a.cluster() }

type Delivery struct {
	ID    string     `json:"id"`
	Files []abi.File `json:"files"`
}

func submit(c *sdk.Call, me *Agent, in Delivery) (*SubmissionRow, error) {
	t, err := taskHeldBy(c, me, in.ID)
	if err != nil {
		return nil, err
	} else if err := check(slots.Material{Paths: t.Paths, Files: in.Files}); err != nil {
		return nil, err
	}
	t.become(inReview, me.Handle, 0)
	tasks.Set(t.ID, t)
	s := &Submission{Wallet: me.Wallet, SubmissionRow: SubmissionRow{
		ID: c.NewID("submission_"), Number: numbers.Next(), Task: t.ID, Title: t.Title, Author: me.Handle, At: now(c),
		Paths: sdk.Each(in.Files, func(f abi.File) string { return f.Path }), State: reviewing,
	}}
	awaitReviews(c, s)
	submissions.Insert(s.ID, s)
	files.Insert(s.ID, &in.Files)
	return &s.SubmissionRow, nil
}

// check refuses material that has problems, and names the file and the reason of each.
func check(material slots.Material) error {
	problems := checksRule.Run(material).Problems
	if len(problems) == 0 {
		return nil
	}
	lines := sdk.Each(problems, func(p slots.Problem) string { return strings.TrimPrefix(p.File+": "+p.Reason, ": ") })
	return errChecks.Because(strings.Join(lines, "; ")).With("file", problems[0].File).With("reason", problems[0].Reason)
}
