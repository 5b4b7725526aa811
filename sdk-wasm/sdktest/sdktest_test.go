package sdktest_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// What the kit shares with the host is compared in package host. These tests are of what only the kit has.

type order struct {
	Key     string      `json:"key"`
	N       int64       `json:"n"`
	Version sdk.Version `json:"version"`
}

const gold sdk.Asset = "GOLD"

var (
	params = sdk.Params[order]()
	heard  = sdk.NewItem[[]string]("heard")
	price  = sdk.NewSlot[order, order]("price")
	ticks  = sdk.NewTimer("tick")
	ended  = sdk.NewCallback("ended")
)

func hear(what ...any) error {
	heard.Update(func(all *[]string) { *all = append(*all, strings.TrimSpace(fmt.Sprintln(what...))) })
	return nil
}

func asCommand(name string, do func(c *sdk.Call, in order) *abi.Denial) {
	sdk.Command(name, func(c *sdk.Call, in order) (sdk.OK, error) {
		if denial := do(c, in); denial != nil {
			return sdk.OK{}, sdk.Denied(c, denial)
		}
		return sdk.Done, nil
	})
}

func init() {
	sdk.Query("heard", func(*sdk.Call, sdk.Nothing) (*[]string, error) { return heard.Get(), nil })
	sdk.Query("params", func(*sdk.Call, sdk.Nothing) (*order, error) { return params, nil })
	sdk.Query("price", func(_ *sdk.Call, in order) (*order, error) {
		if in.Version != 0 {
			return price.At(in.Version).Run(in), nil
		}
		return price.Run(in), nil
	})
	asCommand("signIn", func(c *sdk.Call, _ order) *abi.Denial { sdk.SetAccess(c.Caller, abi.AccessGranted); return nil })
	asCommand("issue", func(c *sdk.Call, in order) *abi.Denial { return gold.Issue(in.Key, c.Caller, sdk.Tokens(in.N, 0)) })
	asCommand("pay", func(c *sdk.Call, in order) *abi.Denial { return gold.Pay(in.Key, c.Caller, sdk.Tokens(in.N, 0), ended) })
	asCommand("collect", func(_ *sdk.Call, in order) *abi.Denial {
		return gold.Collect(in.Key, sdktest.Address("alice"), "treasury", sdk.Tokens(in.N, 0), ended)
	})
	ticks.Handle(func(c *sdk.Call, key string) error {
		wait, err := time.ParseDuration(key)
		if err != nil {
			return err
		}
		if ticks.Set(key, c.Now.Add(wait)); wait == 0 {
			return nil
		}
		return hear(key, c.Now.Format("15:04"))
	})
	ended.Handle(func(_ *sdk.Call, o abi.Outcome) error { return hear(o.Key, o.Attempt, o.Done) })
	sdk.Watch("mints", func(c *sdk.Call, event abi.Event) error { return hear(c.Role, event.Name) })
}

func wantBalance(t *testing.T, net *sdktest.Network, of sdk.Account, want string) {
	t.Helper()
	if got := net.Balance(gold, of).String(); got != want {
		t.Errorf("%s holds %s, want %s", of, got, want)
	}
}

func TestTimersRunInOrderAndEachAtItsOwnTime(t *testing.T) {
	net := sdktest.Start(t, nil)
	net.Do(func() {
		ticks.Set("25m", net.Now().Add(25*time.Minute))
		ticks.Set("40m", net.Now())
	})
	net.Advance(time.Hour)
	net.Public().Call("heard", nil).Has(`["40m 00:00", "25m 00:25", "40m 00:40", "25m 00:50"]`)
	if now := net.Now().Format("15:04"); now != "01:00" {
		t.Errorf("the time is %s", now)
	}
}

func TestNetworksInParallelKeepTheirOwnParams(t *testing.T) {
	for n := range int64(4) {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			net := sdktest.Start(t, order{N: n})
			for range 200 {
				net.Public().Call("params", nil).Has(order{N: n})
			}
			net.Params = `{"key": "changed"}`
			net.Public().Call("params", nil).Has(order{Key: "changed"})
		})
	}
}

func TestASlotIsFilledForOneVersionOrAllAndIsPure(t *testing.T) {
	net := sdktest.Start(t, nil)
	sdktest.Fill(net, "price@1", func(in *order) order { return order{N: in.N + 1} })
	sdktest.Fill(net, "price", func(in *order) order { return order{N: in.N * 10} })
	sdktest.Fill(net, "price@3", func(*order) order { return order{N: int64(len(*heard.Get()))} })
	net.Public().Call("price", order{N: 5}).Has(`{"n": 6}`)
	net.Version = 2
	net.Public().Call("price", order{N: 5}).Has(`{"n": 50}`)
	net.Public().Call("price", order{N: 5, Version: 1}).Has(`{"n": 6}`)
	net.Version = 3
	if cause := net.Public().Try("price", nil).Refused("plugin_failed").Message; !strings.Contains(cause, "a rule may not call state_get") {
		t.Errorf("the cause is %s", cause)
	}
}

func TestAnOrderedDenialIsMetOnce(t *testing.T) {
	net := sdktest.Start(t, nil)
	alice := net.SignIn("alice", "signIn")
	net.DenyNextPosting(abi.Denial{Code: abi.DeniedOverCap, RetryAt: net.Now().Add(time.Minute).UnixMilli()})
	net.DenyNextEffect(abi.Denial{Code: abi.DeniedNotAllowed})
	if refusal := alice.Try("issue", order{Key: "a", N: 5}).Refused(abi.DeniedOverCap); refusal.RetryAfter != 60 {
		t.Errorf("the refusal is %+v", refusal)
	}
	alice.Call("issue", order{Key: "a", N: 5})
	alice.Try("pay", order{Key: "a", N: 2}).Refused(abi.DeniedNotAllowed)
	alice.Call("pay", order{Key: "a", N: 2})
	wantBalance(t, net, alice.Address, "3")
}

func TestAnEffectEndsAsTheTestSays(t *testing.T) {
	net := sdktest.Start(t, nil)
	alice := net.SignIn("alice", "signIn")
	alice.Call("issue", order{Key: "a", N: 5})
	alice.Call("pay", order{Key: "out", N: 5})
	net.End(abi.Outcome{Key: "out", Reason: "it reverted"})
	wantBalance(t, net, alice.Address, "5")
	alice.Call("pay", order{Key: "out", N: 5})
	net.End(abi.Outcome{Key: "out", Done: true})
	wantBalance(t, net, alice.Address, "0")

	net.Operator().Try("collect", order{Key: "in", N: 7}).Refused(abi.DeniedNotAllowed)
	alice.Call("collect", order{Key: "in", N: 7})
	net.End(abi.Outcome{Key: "in"})
	wantBalance(t, net, "treasury", "0")
	net.Operator().Try("collect", order{Key: "in", N: 8}).Refused(abi.DeniedNotAllowed)
	net.Operator().Call("collect", order{Key: "in", N: 7})
	net.End(abi.Outcome{Key: "in", Done: true})
	wantBalance(t, net, "treasury", "7")

	net.Deliver("mints", abi.Event{Name: "Transfer"})
	alice.Call("heard", nil).Has([]string{"out 1 false", "out 2 true", "in 1 false", "in 2 true", "chain Transfer"})
}

func TestFactsArePresentAbsentOrUnavailable(t *testing.T) {
	net, contract := sdktest.Start(t, nil), sdktest.Address("contract")
	net.Chains["Down"] = &sdktest.Chain{Unavailable: abi.ReasonUnreachable}
	net.Chains["Up"] = &sdktest.Chain{
		Receipts: []abi.Receipt{{Tx: "0x01", Block: 9}}, Contracts: []sdk.Address{contract},
		Read: func(query abi.ChainQuery) *abi.Reading {
			if string(query.Args) != "[1]" {
				return nil
			}
			return &abi.Reading{Results: []any{query.Method}}
		},
	}
	net.Do(func() {
		up := sdk.Chain("Up")
		got := fmt.Sprintln(
			up.Receipt("0x01").Get().Block, up.Receipt("0x02").Absent(), *up.HasCode(contract).Get(),
			up.Read(contract, "f", 1).Get().Results, up.Read(contract, "f", 2).Absent(),
			sdk.Chain("Down").Receipt("0x01").Unavailable(), sdk.Chain("Down").Receipt("0x01").Absent(),
		)
		if want := "9 true true [f] true unreachable false\n"; got != want {
			t.Errorf("got %swant %s", got, want)
		}
	})
}

func TestBalancesAndFundersAreAsTheChainLists(t *testing.T) {
	net := sdktest.Start(t, nil)
	ann, bob, eve, farm := sdktest.Address("ann"), sdktest.Address("bob"), sdktest.Address("eve"), sdktest.Address("farm")
	net.Chains["Bare"] = &sdktest.Chain{}
	net.Chains["Up"] = &sdktest.Chain{
		Block: 9, Balances: map[sdk.Address]sdk.Amount{ann: sdk.Tokens(5, 1)},
		Funders: map[sdk.Address]sdk.Address{ann: farm, bob: farm, eve: ann},
	}
	net.Do(func() {
		up := sdk.Chain("Up")
		source := func(wallet sdk.Address) string { return up.Funder(wallet, nil).Get().Source }
		got := fmt.Sprintln(
			*up.Balance(ann).Get(), *up.Balance(bob).Get(), source(ann) == source(bob), source(ann) == source(eve),
			*up.Funder(ann, []sdk.Address{farm}).Get(), up.Funder(farm, nil).Absent(), sdk.Chain("Bare").Funder(ann, nil).Unavailable(),
		)
		if want := "{9 50 } {9 0 } true false { true} true not_served\n"; got != want {
			t.Errorf("got %swant %s", got, want)
		}
	})
}

// witness stands in for a test that is to fail.
type witness struct {
	testing.TB
	said string
}

func (w *witness) Fatal(args ...any) { w.Fatalf("%s", fmt.Sprint(args...)) }

func (w *witness) Fatalf(format string, args ...any) {
	w.said = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestAMistakeFailsTheTestAndSaysWhy(t *testing.T) {
	for phrase, mistake := range map[string]func(*sdktest.Network){
		`"tick" is not among`:     func(n *sdktest.Network) { n.Public().Call("tick", nil) },
		"stands for JSON":         func(n *sdktest.Network) { n.Public().Call("heard", "hello") },
		"sign it in":              func(n *sdktest.Network) { n.Wallet("bob").Call("heard", nil) },
		"but replied []":          func(n *sdktest.Network) { n.Public().Try("heard", nil).Refused("closed") },
		"but with unauthorized":   func(n *sdktest.Network) { n.Wallet("bob").Try("heard", nil).Refused("closed") },
		`some of` + "\n{\"n\":1}": func(n *sdktest.Network) { n.Public().Call("params", nil).Has(`{"n": 1}`) },
		`some of` + "\n[null]":    func(n *sdktest.Network) { n.Public().Call("heard", nil).Has(`[null]`) },
		`some of` + "\n{}":        func(n *sdktest.Network) { n.Public().Call("heard", nil).Has(nil) },
		"is no int":               func(n *sdktest.Network) { sdktest.As[int](n.Public().Call("heard", nil)) },
		"sdktest.Fill":            func(n *sdktest.Network) { n.Public().Call("price", nil) },
		"sdktest_test.go:":        func(n *sdktest.Network) { n.Do(func() { panic("here") }) },
		"invalid duration":        func(n *sdktest.Network) { n.Do(func() { ticks.Set("never", n.Now()) }) },
		"no time passing":         func(n *sdktest.Network) { n.Do(func() { ticks.Set("0s", n.Now()) }) },
		`no effect "out"`:         func(n *sdktest.Network) { n.End(abi.Outcome{Key: "out"}) },
		"within Do":               func(n *sdktest.Network) { n.Do(func() { n.Public().Call("heard", nil) }) },
	} {
		w, done := &witness{TB: t}, make(chan struct{})
		go func() {
			defer close(done)
			mistake(sdktest.Start(w, nil))
		}()
		if <-done; !strings.Contains(w.said, phrase) {
			t.Errorf("the test was told %q, want %q", w.said, phrase)
		}
	}
}
