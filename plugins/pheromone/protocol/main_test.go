package main

import (
	"fmt"
	"reflect"
	"strconv"
	"testing"
	"time"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// These tests are for what a scenario cannot stage, which is all that follows from a route that passes.

type object = map[string]any

const testChain = "BNB Chain"

var (
	at = sdktest.Address // a wallet's or a contract's name

	rightRoute = []int{0, 64, 0}
	wrongRoute = []int{0, 1, 0}
)

func paramsWith(reward sdk.Amount) string {
	return fmt.Sprintf(`{
		"levels": {"scout": {"fromMints": 0}, "forager": {"fromMints": 2000}, "soldier": {"fromMints": 3500}, "queensGuard": {"fromMints": 4800}},
		"attempts": {"startSeconds": 300, "restSeconds": 30, "perWalletPerDay": 20, "perMinute": 60, "authorizationSeconds": 86400},
		"mining": {"reward": "%s", "blockSeconds": 600, "drawDelaySeconds": 30, "maxClaim": "1500"}
	}`, reward)
}

// anthill is the protocol on a chain whose mint is open, with stand-ins for its rules.
type anthill struct {
	*sdktest.Network
	t          *testing.T
	node       *sdktest.Chain
	alice, bob sdktest.Caller

	orders  []slots.Order // that the trail rule has had
	tallies []slots.Tally // that the mining rule has had
}

func startAnthill(t *testing.T) *anthill {
	h := &anthill{Network: sdktest.Start(t, paramsWith(units(1000))), t: t, node: &sdktest.Chain{Read: everyoneIsRegistered()}}
	h.Constants, h.Chains[testChain] = `{"supply": 5555, "mintsPerWallet": 2}`, h.node
	h.Deployment = &abi.Deployment{Chain: testChain, ChainID: 56, Contracts: map[string]string{}, Wallets: map[string]string{"main": string(at("host"))}}
	for _, name := range []string{"usdt", "registry", "ants", "mint", "market", "colonies", "token"} {
		h.Deployment.Contracts[name] = string(at(name))
	}
	sdktest.Fill(h.Network, "trail", func(order *slots.Order) slots.Map { h.orders = append(h.orders, *order); return thereAndBack(order) })
	sdktest.Fill(h.Network, "grader", passesIfWalkable)
	sdktest.Fill(h.Network, "mining", func(tally *slots.Tally) slots.Draw {
		h.tallies = append(h.tallies, *tally)
		return firstColonyWins(tally)
	})
	h.alice, h.bob = h.SignIn("alice", "signIn"), h.SignIn("bob", "signIn")
	h.Deliver("ants", event("MintSet", object{"mint": at("mint")}))
	h.switchMint(Switches{Admission: true, Verifier: at("host")})
	return h
}

func everyoneIsRegistered() func(abi.ChainQuery) *abi.Reading {
	var asked []string
	return func(query abi.ChainQuery) *abi.Reading {
		if query.Method != "handleOf(address) returns (string)" {
			return &abi.Reading{Block: 1, Results: []any{asked[0]}}
		} else if wire.Unmarshal(query.Args, &asked) != nil {
			return nil
		}
		return &abi.Reading{Block: 1, Results: []any{"alice"}}
	}
}

// thereAndBack has rightRoute, and an edge beside it.
func thereAndBack(*slots.Order) slots.Map {
	return slots.Map{
		Terms: slots.Terms{Waypoints: []int{64}, MaxCost: 2}, Limits: slots.Limits{ReadBudget: 2, Seconds: 900},
		Fragments: []slots.Fragment{{ID: 0, Edges: []slots.Edge{{From: 0, To: 64}, {From: 0, To: 2}}}, {ID: 1, Edges: []slots.Edge{{From: 64, To: 0}}}},
	}
}

func passesIfWalkable(answer *slots.Answer) slots.Grade {
	if len(answer.Edges) != len(answer.Route)-1 {
		return slots.Grade{Reason: "no_such_edge"}
	}
	return slots.Grade{Passed: true}
}

// firstColonyWins leaves what does not divide to that colony's first member.
func firstColonyWins(tally *slots.Tally) slots.Draw {
	draw := slots.Draw{Colony: tally.Members[0].Colony}
	for _, member := range tally.Members {
		if member.Colony == draw.Colony {
			draw.Payments = append(draw.Payments, slots.Payment{Wallet: member.Wallet})
		}
	}
	left, part := tally.Reward, tally.Reward.Int()
	part.Div(part, units(int64(len(draw.Payments))).Int())
	for i := 1; i < len(draw.Payments); i++ {
		draw.Payments[i].Amount, left = sdk.Units(part), left.Sub(sdk.Units(part))
	}
	draw.Payments[0].Amount = left
	return draw
}

func units(n int64) sdk.Amount { return sdk.Tokens(n, 0) }

// event writes numbers as text, as a chain's events have them.
func event(name string, args object) abi.Event {
	for field, value := range args {
		if n, isNumber := value.(int64); isNumber {
			args[field] = strconv.FormatInt(n, 10)
		}
	}
	return abi.Event{Name: name, Args: wire.AppendValue(nil, args), Tx: "0x7e"}
}

func transfer(id int64, to sdk.Address) abi.Event {
	return event("Transfer", object{"tokenId": id, "to": to})
}

func (h *anthill) switchMint(to Switches) {
	h.Deliver("mint", abi.Event{Name: "Switched", Args: wire.Marshal(to)})
}

func (h *anthill) commit(ticket int64, by sdk.Address) {
	h.Deliver("ants", event("Committed", object{"ticket": ticket, "wallet": by}))
}

// useKey is the operator's changing the host's key, and the owner's following it.
func (h *anthill) useKey(name string) {
	h.Deployment.Wallets["main"] = string(at(name))
	h.switchMint(Switches{Admission: true, Verifier: at(name)})
}

func (h *anthill) pauseFor(outage time.Duration) {
	h.Do(func() { sdk.SetPaused(true) })
	h.Advance(outage)
	h.Do(func() { sdk.SetPaused(false) })
}

func (h *anthill) capIsFullFor(wait time.Duration) abi.Denial {
	return abi.Denial{Code: abi.DeniedOverCap, RetryAt: h.Now().Add(wait).UnixMilli()}
}

// endEffect ends the only one that waits, and returns it.
func (h *anthill) endEffect(done bool) abi.Effect {
	h.t.Helper()
	waiting := h.Effects()
	if len(waiting) != 1 {
		h.t.Fatalf("want one effect to wait, got %+v", waiting)
	}
	h.End(abi.Outcome{Key: waiting[0].Key, Done: done, Signature: map[bool]string{true: "0x51"}[done]})
	return waiting[0]
}

// sends checks a reply's transactions, each as its contract's name, its method and its arguments.
func (h *anthill) sends(reply sdktest.Reply, want ...string) {
	h.t.Helper()
	names := map[sdk.Address]string{}
	for name, address := range h.Deployment.Contracts {
		names[sdk.Address(address)] = name
	}
	equal(h.t, sdk.Each(sdktest.As[Steps](reply).Transactions, func(tx Transaction) string { return names[tx.To] + "." + tx.Data }), want)
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}
