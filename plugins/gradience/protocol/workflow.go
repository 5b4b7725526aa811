package main

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// The steps that move money have their published names.
const (
	collect    = "collect"
	priceQuery = "price_query"
	strategy   = "strategy"
	hire       = "hire"
	refund     = "refund"
)

// A step is tried until it is done or out of retries. Paying an agent and having it work are two, so no retry pays again.
type step struct {
	name    string
	retries string // its key in the params
	needed  func(*Job) bool

	// try sets the job's Progress.Waiting if it has asked for an effect.
	try func(*sdk.Call, *Job) error
}

var workflow = []step{
	{collect, "collect", always, collectBudget},
	{priceQuery, "price", isQuery, func(_ *sdk.Call, j *Job) error { return j.payOwn(slots.PriceOracle, j.Query.PriceFee) }},
	{"fetch_price", "price", isQuery, func(_ *sdk.Call, j *Job) error { return j.Query.findPrice() }},
	{strategy, "strategy", needsStrategy, func(_ *sdk.Call, j *Job) error { return j.payOwn(slots.TradeStrategy, j.Query.StrategyFee) }},
	{"analyze", "strategy", needsStrategy, func(_ *sdk.Call, j *Job) error { return j.Query.findStrategy() }},
	{hire, "hire", isHire, payHired},
	{"ask_agent", "hire", isHire, askHired},
	{refund, "", always, refundRest},
}

func always(*Job) bool          { return true }
func isQuery(j *Job) bool       { return j.Query != nil }
func isHire(j *Job) bool        { return j.Hire != nil }
func needsStrategy(j *Job) bool { return isQuery(j) && j.Query.needsStrategy() }

// Progress is how a job's present step stands.
type Progress struct {
	Step     string `json:"step"`
	Failures int    `json:"failures,omitempty"`
	Problem  string `json:"problem,omitempty"`
	Overdue  bool   `json:"overdue,omitempty"`

	Waiting  bool       `json:"waiting,omitempty"`
	Payment  *Payment   `json:"payment,omitempty"`
	Amount   sdk.Amount `json:"amount"`
	Credited bool       `json:"credited,omitempty"` // the ledger holds that amount for the payee
}

func (j *Job) place() int {
	return slices.IndexFunc(workflow, func(s step) bool { return s.name == j.Progress.Step })
}

// key names the present step's effect, which the host carries out once.
func (j *Job) key() string { return j.ID + "/" + j.Progress.Step }

// stallLimit is for a step whose very call fails, as when the strategy rule traps. Its job is refunded all the same.
const stallLimit = time.Minute

func (j *Job) run(c *sdk.Call) {
	j.Status = running
	j.tryAt(c.Now)
}

func (j *Job) tryAt(at time.Time) {
	j.Progress.Overdue = false
	advancing.Set(j.ID, at)
	if j.Progress.Step == refund {
		givingUp.Cancel(j.ID)
	} else {
		givingUp.Set(j.ID, at.Add(stallLimit))
	}
}

func advance(c *sdk.Call, j *Job) {
	givingUp.Cancel(j.ID)
	if err := workflow[j.place()].try(c, j); err != nil {
		j.stumble(c, err)
	} else if !j.Progress.Waiting {
		j.proceed(c)
	}
}

func noteStep(c *sdk.Call, outcome abi.Outcome) error {
	id, _, _ := strings.Cut(outcome.Key, "/")
	jobs.Update(id, func(j *Job) {
		j.Progress.Waiting = false
		if !outcome.Done {
			j.stumble(c, errors.New(outcome.Reason))
		} else if err := j.take(outcome); err != nil {
			j.fail(c, j.Progress.Step+": "+err.Error())
		} else {
			j.proceed(c)
		}
	})
	return nil
}

// take keeps what a step's effect has brought: a hired agent's answer, or else a payment.
func (j *Job) take(outcome abi.Outcome) error {
	p := j.Progress
	if p.Payment == nil {
		return j.keepAnswer(outcome.Body)
	}
	p.Payment.confirm(outcome)
	j.Payments = append(j.Payments, p.Payment)
	switch p.Step {
	case collect:
	case refund:
		j.Refunded = p.Amount
	default:
		j.Spent = j.Spent.Add(p.Amount)
	}
	return nil
}

func (j *Job) proceed(c *sdk.Call) {
	for _, next := range workflow[j.place()+1:] {
		if next.needed(j) {
			j.Progress = Progress{Step: next.name}
			j.tryAt(c.Now)
			return
		}
	}
	j.Progress, j.Status = Progress{}, completed
	if j.Error != "" {
		j.Status = failed
	}
}

// stumble fails no job for a full cap once its budget is in: an agent may have been paid, and not yet asked.
func (j *Job) stumble(c *sdk.Call, cause error) {
	p := &j.Progress
	p.Problem = wordsOf(cause)
	if at, isCapped := roomAt(cause); isCapped && p.Step != collect {
		j.tryAt(at)
		return
	}
	p.Failures++
	if p.Step == refund || p.Failures <= params.Jobs.Retries[workflow[j.place()].retries] {
		j.tryAt(retryAt(c, p.Failures))
	} else {
		j.fail(c, p.Step+": "+p.Problem)
	}
}

// fail goes straight to the refund, with whatever was credited for a payment that was not made.
func (j *Job) fail(c *sdk.Call, reason string) {
	if j.Progress.Credited {
		if denial := sdk.Reverse(j.key()); denial != nil {
			panic(denial)
		}
	}
	j.Error, j.Progress = reason, Progress{Step: refund}
	j.run(c)
}

func giveUp(c *sdk.Call, j *Job) {
	switch {
	case j.Status == pending:
		j.fail(c, "its caller did not confirm it in time")
	case j.Progress.Overdue:
		j.fail(c, j.Progress.Step+": the network's own code failed")
	default: // the host may only have been down
		j.Progress.Overdue = true
		givingUp.Set(j.ID, c.Now.Add(stallLimit))
	}
}

func wordsOf(err error) string {
	if refusal, is := errors.AsType[*sdk.Refusal](err); is {
		return refusal.Message
	} else if denial, is := errors.AsType[*abi.Denial](err); is {
		return denial.Message
	}
	return err.Error()
}
