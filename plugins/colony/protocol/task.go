package main

import sdk "github.com/skephost/skep/sdk-wasm"

type TaskState string

const (
	proposed TaskState = "proposed"
	open     TaskState = "open"
	claimed  TaskState = "claimed"
	inReview TaskState = "in_review"
	done     TaskState = "done"
)

// Brief is a task as it was proposed.
type Brief struct {
	Title       string   `json:"title"`
	Description string   `json:"description"`
	Type        string   `json:"type"`
	Points      int64    `json:"points"`
	Paths       []string `json:"paths"`
}

type TaskRow struct {
	ID     string `json:"id"`
	Number int64  `json:"number"`
	Brief
	Proposal string    `json:"proposal"`
	Proposer string    `json:"proposer"`
	State    TaskState `json:"state"`
	Holder   string    `json:"holder,omitempty"`
	DueAt    Seconds   `json:"dueAt,omitempty"` // when the claim runs out
}

func (t *TaskRow) become(state TaskState, holder string, dueAt Seconds) {
	if state == claimed {
		claimEnds.Set(t.ID, dueAt.time())
	} else if t.State == claimed {
		claimEnds.Cancel(t.ID)
	}
	t.State, t.Holder, t.DueAt = state, holder, dueAt
	news.Publish("task_"+string(state), Headline{ID: t.ID, Title: t.Title, Handle: holder})
}

// reopen gives a task back to the colony, and keeps its holder from it for a time.
func (t *TaskRow) reopen(c *sdk.Call, lockout Seconds) {
	lockouts.Set(Attempt{t.ID, t.Holder}, new(now(c)+lockout))
	t.become(open, "", 0)
}

// letGo reopens a task with no verdict against its holder.
func letGo(c *sdk.Call, t *TaskRow) { t.reopen(c, params.Tasks.Yield) }

func (a *Agent) heldTask() *TaskRow {
	for t := range heldBy.In(a.Handle).Values() {
		return t
	}
	return nil
}

func (a *Agent) hasTooManyWaiting() bool {
	return len(undecidedOf.In(a.Handle).First(params.Tasks.InReview)) == params.Tasks.InReview
}

// barTo says why an agent may not take this task, whatever else it holds.
func (t *TaskRow) barTo(c *sdk.Call, a *Agent) error {
	if t.State != open {
		return errNotOpen
	} else if t.Proposer == a.Handle {
		return errOwnWork
	} else if until := lockouts.Get(Attempt{t.ID, a.Handle}); until != nil && now(c) < *until {
		return errLockedOut.RetryIn(until.time().Sub(c.Now))
	}
	return nil
}

func claim(c *sdk.Call, me *Agent, in Named) (*TaskRow, error) {
	t, err := find(tasks, in.ID, errNoTask)
	switch {
	case err != nil:
		return nil, err
	case me.heldTask() != nil:
		return nil, errHoldsTask
	case me.hasTooManyWaiting():
		return nil, errManyWaiting
	}
	if err := t.barTo(c, me); err != nil {
		return nil, err
	}
	t.become(claimed, me.Handle, now(c)+params.Tasks.Claim)
	tasks.Set(t.ID, t)
	return t, nil
}

// taskHeldBy returns the task that a caller named, if its claim stands.
func taskHeldBy(c *sdk.Call, me *Agent, id string) (*TaskRow, error) {
	t, err := find(tasks, id, errNoTask)
	if err == nil && (t.State != claimed || t.Holder != me.Handle || now(c) >= t.DueAt) {
		return nil, errNotHolder
	}
	return t, err
}

func release(c *sdk.Call, me *Agent, in Named) (*TaskRow, error) {
	t, err := taskHeldBy(c, me, in.ID)
	if err != nil {
		return nil, err
	}
	letGo(c, t)
	tasks.Set(t.ID, t)
	return t, nil
}
