package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Queue holds the awards that wait for the same thing, oldest first. Only its
// head is tried again, or each bit of room under a cap would wake them all.
// A wallet's address names the queue for its own cap and holds.
type Queue string

const (
	forSharedCap  Queue = "shared"
	forNewCharter Queue = "charter"
)

func (a *Award) become(state AwardState) {
	a.State, a.Queue, a.Waiting = state, "", ""
	awards.Set(a.key(), a)
}

func (a *Award) wait(in Queue, because string) {
	a.State, a.Queue, a.Waiting = waiting, in, because
	awards.Set(a.key(), a)
}

// waitsItsTurn puts the award behind any that wait for room which it would take, so that small ones cannot starve a large one.
func (a *Award) waitsItsTurn() bool {
	ahead := waitingAwards.In(Queue(a.Wallet), forSharedCap).First(1)
	if len(ahead) > 0 {
		a.wait(ahead[0].Queue, "earlier rewards are waiting")
	}
	return len(ahead) > 0
}

func (a *Award) enqueue(c *sdk.Call, denial *abi.Denial) {
	queue, retryAt := Queue(a.Wallet), time.UnixMilli(denial.RetryAt)
	switch {
	case denial.Code == abi.DeniedHeld:
		retryAt = c.Now // timers wait out a pause
	case denial.RetryAt == 0:
		queue, retryAt = forNewCharter, c.Now.Add(24*time.Hour)
	case denial.Shared:
		queue = forSharedCap
	}
	a.wait(queue, denial.Message)

	untilReleased := denial.Code == abi.DeniedHeld && agents.Load(a.Wallet).Status == quarantined
	if !untilReleased && waitingAwards.In(queue).First(1)[0].key() == a.key() {
		paying.Set(string(queue), retryAt)
	}
}

// payQueue pays from the head of a queue until the ledger says no, a few awards to a call.
func payQueue(c *sdk.Call, queue string) error {
	const awardsPerCall = 20
	head := waitingAwards.In(Queue(queue)).First(awardsPerCall)
	for _, award := range head {
		if err := pay(c, award); err != nil || award.Queue == Queue(queue) {
			return err
		}
	}
	if len(head) == awardsPerCall {
		paying.Set(queue, c.Now)
	}
	return nil
}

// wakeQueues has every queue tried again now, a page of awards to a call.
func wakeQueues(c *sdk.Call, cursor string) error {
	page, err := waitingAwards.In(anyQueue).Page(sdk.Paging{Cursor: cursor})
	for _, award := range page.Items {
		paying.Set(string(award.Queue), c.Now)
	}
	if page.NextCursor != "" {
		waking.Set(page.NextCursor, c.Now)
	}
	return err
}
