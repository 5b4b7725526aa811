package main

import (
	"fmt"

	sdk "github.com/skephost/skep/sdk-wasm"
)

const (
	pending   = "pending_confirmation"
	running   = "running"
	completed = "completed"
	failed    = "failed"
)

// Job has either a query or a hire. Its money is in an account of its own, so that no job can spend or refund another's.
type Job struct {
	ID        string      `json:"id"`
	Caller    sdk.Address `json:"caller"`
	CreatedAt int64       `json:"createdAt"` // Unix milliseconds
	Budget    sdk.Amount  `json:"budget"`
	Query     *Query      `json:"query,omitempty"`
	Hire      *Hire       `json:"hire,omitempty"`

	Status   string `json:"status"`
	Approved *bool  `json:"approved,omitempty"`
	Error    string `json:"error,omitempty"` // why it fails, once it is bound to

	Progress Progress   `json:"progress"`
	Payments []*Payment `json:"payments"`
	Spent    sdk.Amount `json:"spent"`
	Refunded sdk.Amount `json:"refunded"`
}

var (
	jobs     = sdk.NewMap[string, Job]("jobs")
	byCaller = sdk.NewIndex(jobs, "caller", func(j *Job) ([]sdk.Address, int64) { return []sdk.Address{j.Caller}, j.CreatedAt })
)

func (j *Job) account() sdk.Account { return sdk.Account("job:" + j.ID) }

// byJob makes a timer's handler of a change to the job that it names.
func byJob(change func(*sdk.Call, *Job)) func(*sdk.Call, string) error {
	return func(c *sdk.Call, id string) error {
		jobs.Update(id, func(j *Job) { change(c, j) })
		return nil
	}
}

func ownJob(c *sdk.Call, id string) (*Job, error) {
	j := jobs.Get(id)
	if j == nil {
		return nil, errNoJob
	} else if j.Caller != c.Caller {
		return nil, errOthersJob
	}
	return j, nil
}

type Caller struct {
	CallerAddress string `json:"callerAddress"`
}

// validate is the workflow's first step.
func (in Caller) validate(c *sdk.Call) error {
	if sdk.AddressOf(in.CallerAddress) != c.Caller {
		return errOtherCaller
	} else if usdcContract.Address() == "" {
		return errNoChain
	}
	return nil
}

type Started struct {
	JobID  string `json:"jobId"`
	Status string `json:"status"`
}

type PaidOrder struct {
	Order
	Caller
}

func startJob(c *sdk.Call, in PaidOrder) (Started, error) {
	if err := in.validate(c); err != nil {
		return Started{}, err
	}
	q, budget, err := in.query(c)
	if err != nil {
		return Started{}, err
	}
	return open(c, &Job{Budget: budget, Query: q})
}

// open takes the caller's consent, and as yet no money.
func open(c *sdk.Call, j *Job) (Started, error) {
	for j.ID == "" || jobs.Has(j.ID) {
		j.ID = fmt.Sprintf("a2a_%d_%.4x", c.Now.UnixMilli(), c.Random())
	}
	j.Caller, j.CreatedAt, j.Payments, j.Progress.Step = c.Caller, c.Now.UnixMilli(), []*Payment{}, collect
	if denial := usdc.Agree(j.key(), j.Caller, j.Budget); denial != nil {
		return Started{}, sdk.Denied(c, denial)
	}
	if j.Budget.Cmp(params.Jobs.ConfirmAbove.units()) > 0 {
		j.Status = pending
		givingUp.Set(j.ID, c.Now.Add(params.Jobs.Confirm.duration()))
	} else {
		j.run(c)
	}
	jobs.Insert(j.ID, j)
	return Started{j.ID, j.Status}, nil
}

type Confirmation struct {
	TaskID   string `json:"taskId"`
	Approved bool   `json:"approved"`
}

type Confirmed struct {
	Status string `json:"status"`
	TaskID string `json:"taskId"`
}

func confirmTask(c *sdk.Call, in Confirmation) (Confirmed, error) {
	reply := Confirmed{"confirmed", in.TaskID}
	if !in.Approved {
		reply.Status = "rejected"
	}
	j, err := ownJob(c, in.TaskID)
	switch {
	case err != nil:
		return reply, err
	case j.Approved != nil && *j.Approved == in.Approved:
		return reply, nil
	case j.Status != pending:
		return reply, errNotPending
	}
	j.Approved = &in.Approved
	if in.Approved {
		j.run(c)
	} else {
		j.fail(c, "its caller rejected it")
	}
	jobs.Set(j.ID, j)
	return reply, nil
}

type JobRow struct {
	JobID         string `json:"jobId"`
	Status        string `json:"status"`
	CallerAddress string `json:"callerAddress"`
	CreatedAt     int64  `json:"createdAt"`
	Budget        string `json:"budget"`

	// While it runs.
	Step    string `json:"step,omitempty"`
	Problem string `json:"problem,omitempty"`

	Error  string `json:"error,omitempty"`
	Result Result `json:"result"`
}

type Result struct {
	Decision
	AgentID    *int64     `json:"agentId,omitempty"`
	TaskHash   string     `json:"taskHash,omitempty"`
	TotalSpent string     `json:"totalSpent"`
	Refunded   string     `json:"refunded"`
	Payments   []*Payment `json:"payments"`
}

func (j *Job) row() JobRow {
	row := JobRow{
		JobID: j.ID, Status: j.Status, CallerAddress: j.Caller.Checksummed(), CreatedAt: j.CreatedAt, Budget: padded(j.Budget), Error: j.Error,
		Result: Result{TotalSpent: padded(j.Spent), Refunded: padded(j.Refunded), Payments: j.Payments},
	}
	if j.Status == running {
		row.Step, row.Problem = j.Progress.Step, j.Progress.Problem
	}
	if j.Query != nil {
		row.Result.Decision = j.Query.Decision
	} else {
		row.Result.AgentID, row.Result.TaskHash = &j.Hire.AgentID, j.Hire.taskHash()
	}
	return row
}

type JobRef struct {
	JobID string `json:"jobId"`
}

func readJob(_ *sdk.Call, in JobRef) (JobRow, error) {
	if j := jobs.Get(in.JobID); j != nil {
		return j.row(), nil
	}
	return JobRow{}, errNoJob
}

type JobsRow struct {
	Jobs       []JobRow `json:"jobs"`
	NextCursor string   `json:"nextCursor,omitempty"`
}

func listJobs(c *sdk.Call, in sdk.Paging) (JobsRow, error) {
	page, err := byCaller.In(c.Caller).Descending().Page(in)
	return JobsRow{sdk.Each(page.Items, (*Job).row), page.NextCursor}, err
}
