// Package moves is a protocol that does what each call tells it to, and says what the host answered.
package moves

import (
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Move is one use of the SDK.
type Move struct {
	Do   string      `json:"do"`
	Key  string      `json:"key"`
	From sdk.Account `json:"from"`
	To   sdk.Account `json:"to"`
	N    int64       `json:"n"`
}

type Moves struct {
	Moves []Move `json:"moves"`
}

type Accounts struct {
	Accounts []sdk.Account `json:"accounts"`
}

const gold sdk.Asset = "GOLD"

var (
	stored = sdk.NewMap[string, Move]("stored")
	ranked = sdk.NewOrder(stored, "n", func(m *Move) (bool, int64) { return m.N != 0, m.N })
	heard  = sdk.NewItem[map[string]int]("heard") // counts, since the host runs timers in no order
	alarms = sdk.NewTimer("alarm")
	paid   = sdk.NewCallback("paid")
)

func init() {
	sdk.Command("signIn", func(c *sdk.Call, _ sdk.Nothing) (sdk.OK, error) {
		sdk.SetAccess(c.Caller, abi.AccessGranted)
		return sdk.Done, nil
	})
	sdk.Command("command", play)
	sdk.Query("query", play)
	sdk.Query("look", func(_ *sdk.Call, in Accounts) ([]any, error) {
		return []any{heard.Get(), sdk.Each(in.Accounts, gold.Balance), slices.Collect(stored.All().Values()), sdk.Paused()}, nil
	})
	alarms.Handle(func(c *sdk.Call, key string) error { return hear(c, key) })
	paid.Handle(func(c *sdk.Call, o abi.Outcome) error { return hear(c, o.Key, o.Attempt, o.Done) })
}

func hear(c *sdk.Call, what ...any) error {
	heard.Update(func(counts *map[string]int) {
		if *counts == nil {
			*counts = map[string]int{}
		}
		(*counts)[fmt.Sprint(c.Role, c.Caller, what)]++
	})
	return nil
}

func play(c *sdk.Call, in Moves) ([]any, error) {
	answers := []any{c.Role, c.Caller}
	for _, move := range in.Moves {
		if move.Do == "refuse" {
			return nil, sdk.Refuse("asked_to", "refused as asked")
		}
		answer := move.make(c)
		if denial, _ := answer.(*abi.Denial); denial != nil {
			answer = denial.Code
		}
		answers = append(answers, move.Do, answer)
	}
	return answers, nil
}

func (m Move) make(c *sdk.Call) any {
	switch m.Do {
	case "put":
		stored.Set(m.Key, &m)
	case "delete":
		stored.Delete(m.Key)
	case "page":
		first, _ := ranked.All().Descending().Page(sdk.Paging{Limit: int(m.N)})
		second, _ := ranked.All().Page(sdk.Paging{Cursor: first.NextCursor})
		return []any{first, second}
	case "post":
		return gold.Move(m.Key, m.From, m.To, sdk.Tokens(m.N, 0))
	case "reverse":
		return sdk.Reverse(m.Key)
	case "pay":
		return gold.Pay(m.Key, m.To, sdk.Tokens(m.N, 0), paid)
	case "commit":
		path := []string{"a", "a/b", "b/c/d", "b/c", "b/e", ".f"}[max(m.N, 0)%6]
		return sdk.Commit(m.Key, abi.Commit{Author: "twin", Message: "Ship", Files: []abi.File{{Path: path}}}, paid)
	case "cancel":
		return sdk.Cancel(m.Key)
	case "arm":
		alarms.Set(m.Key, c.Now.Add(time.Duration(m.N)*time.Minute))
	case "disarm":
		alarms.Cancel(m.Key)
	case "access":
		sdk.SetAccess(m.To, abi.Access(m.Key))
	case "pause":
		sdk.SetPaused(m.N == 1)
	case "draw":
		return len(c.NewID(""))
	case "hash":
		keccak, sha := sdk.Keccak256([]byte(m.Key)), sdk.SHA256([]byte(m.Key))
		return hex.EncodeToString(append(keccak[:], sha[:]...))
	case "ask":
		return []any{sdk.Chain(m.Key).Served(), sdk.Chain(m.Key).HasCode(m.To).Get(), sdk.Chain(m.Key).HasCode(m.To).Unavailable()}
	default:
		panic("as asked")
	}
	return nil
}
