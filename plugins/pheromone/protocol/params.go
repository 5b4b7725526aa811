package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// The bundle's CUE says what each of these means.
var (
	params = sdk.Params[struct {
		Levels struct {
			Scout       Level `json:"scout"`
			Forager     Level `json:"forager"`
			Soldier     Level `json:"soldier"`
			QueensGuard Level `json:"queensGuard"`
		} `json:"levels"`
		Attempts struct {
			Start           Seconds `json:"startSeconds"`
			Rest            Seconds `json:"restSeconds"`
			PerWalletPerDay int     `json:"perWalletPerDay"`
			PerMinute       int     `json:"perMinute"`
			Authorization   Seconds `json:"authorizationSeconds"`
		} `json:"attempts"`
		Mining struct {
			Reward    sdk.Amount `json:"reward"`
			Block     Seconds    `json:"blockSeconds"`
			DrawDelay Seconds    `json:"drawDelaySeconds"`
			MaxClaim  sdk.Amount `json:"maxClaim"`
		} `json:"mining"`
	}]()

	// What the contracts have fixed.
	fixed = sdk.Constants[struct {
		Supply         int64 `json:"supply"`
		MintsPerWallet int   `json:"mintsPerWallet"`
	}]()
)

// Level is one step of the schedule.
type Level struct {
	FromMints        int64   `json:"fromMints"`
	Fragments        int     `json:"fragments"`
	ReadBudget       int     `json:"readBudget"`
	Waypoints        int     `json:"waypoints"`
	ForbiddenTypes   int     `json:"forbiddenTypes"`
	AllowancePercent int     `json:"allowancePercent"`
	Seconds          Seconds `json:"seconds"`
}

type LevelRow struct {
	Number int    `json:"level"`
	Name   string `json:"name"`
	Level
}

func schedule() []LevelRow {
	levels := params.Levels
	return []LevelRow{{1, "Scout", levels.Scout}, {2, "Forager", levels.Forager}, {3, "Soldier", levels.Soldier}, {4, "Queen's guard", levels.QueensGuard}}
}

func levelAfter(mints int64) LevelRow {
	levels := schedule()
	for len(levels) > 1 && levels[len(levels)-1].FromMints > mints {
		levels = levels[:len(levels)-1]
	}
	return levels[len(levels)-1]
}

// Seconds is a length of time, or a moment as Unix time.
type Seconds int64

const (
	minute Seconds = 60
	day            = 24 * 60 * minute
)

func now(c *sdk.Call) Seconds             { return Seconds(c.Now.Unix()) }
func (s Seconds) time() time.Time         { return time.Unix(int64(s), 0) }
func (s Seconds) duration() time.Duration { return time.Duration(s) * time.Second }

// Quota counts what has been done in the present minute or day.
type Quota struct {
	Until Seconds `json:"until"`
	Used  int     `json:"used"`
}

// wait returns how long it is until there is room for one more.
func (q Quota) wait(c *sdk.Call, limit int) Seconds {
	if q.Used < limit {
		return 0
	}
	return max(q.Until-now(c), 0)
}

func (q *Quota) use(c *sdk.Call, period Seconds) {
	if now(c) >= q.Until {
		*q = Quota{Until: (now(c)/period + 1) * period}
	}
	q.Used++
}
