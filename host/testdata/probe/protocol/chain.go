package main

import (
	"errors"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type Wish struct {
	abi.Effect
	Swallow bool `json:"swallow"` // keeps quiet about a denial
	Twice   bool `json:"twice"`   // asks again under another key
}

type Question struct {
	Contract sdk.Contract `json:"contract"`
	Address  sdk.Address  `json:"address"`
	Method   string       `json:"method"`
	Args     []any        `json:"args"`
	Block    uint64       `json:"block"`
}

type Wallet struct {
	Chain   sdk.Chain     `json:"chain"`
	Address sdk.Address   `json:"address"`
	Except  []sdk.Address `json:"except"`
}

var (
	outcomes = sdk.NewMap[string, []abi.Outcome]("outcomes")
	events   = sdk.NewMap[int64, abi.Event]("events")
	eventIDs = sdk.NewSequence("eventIDs")
	heard    = sdk.NewCallback("heard")

	errBroken = errors.New("not mended yet")
)

func init() {
	sdk.Command("effect", wish)
	sdk.Command("order", wish)
	sdk.Command("cancel", func(_ *sdk.Call, in Order) (map[string]bool, error) {
		return map[string]bool{"cancelled": sdk.Cancel(in.Key)}, nil
	})
	sdk.Query("outcomes", func(_ *sdk.Call, in Order) (*[]abi.Outcome, error) { return outcomes.Get(in.Key), nil })
	sdk.Query("events", func(*sdk.Call, sdk.Nothing) ([]*abi.Event, error) { return events.All().First(500), nil })
	sdk.Query("read", read)
	sdk.Command("balance", func(_ *sdk.Call, in Wallet) (map[string]any, error) { return told(in.Chain.Balance(in.Address)) })
	sdk.Query("calldata", func(_ *sdk.Call, in struct {
		Method string `json:"method"`
		Args   []any  `json:"args"`
	}) (map[string]string, error) {
		return map[string]string{"data": sdk.Calldata(in.Method, in.Args...)}, nil
	})
	sdk.Command("funder", func(_ *sdk.Call, in Wallet) (map[string]any, error) {
		return told(in.Chain.Funder(in.Address, in.Except))
	})

	heard.Handle(func(_ *sdk.Call, outcome abi.Outcome) error {
		if outcome.Key == "fragile" && !state.Get().Mended {
			return errBroken
		}
		all := []abi.Outcome{outcome}
		if earlier := outcomes.Get(outcome.Key); earlier != nil {
			all = append(*earlier, outcome)
		}
		outcomes.Set(outcome.Key, &all)
		return nil
	})
	sdk.Watch("signings", func(_ *sdk.Call, event abi.Event) error {
		events.Insert(eventIDs.Next(), &event)
		if (*sdk.Decode(wire.For[sdk.Args](), event.Args))["note"] == "fragile" && !state.Get().Mended {
			return errBroken
		}
		return nil
	})
}

func wish(c *sdk.Call, in Wish) (sdk.OK, error) {
	denial := in.ask(in.Key)
	if denial == nil && in.Twice {
		denial = in.ask(in.Key + " again")
	}
	if denial != nil && !in.Swallow {
		return sdk.OK{}, sdk.Denied(c, denial)
	}
	return sdk.Done, nil
}

func (w Wish) ask(key string) *abi.Denial {
	var amount sdk.Amount
	var args sdk.Args
	_, _ = amount.UnmarshalText([]byte(w.Amount)), wire.Unmarshal(w.Args, &args) // each kind has only one of them
	switch w.Kind {
	case abi.EffectPay:
		return sdk.Asset(w.Asset).PayFrom(w.Sender, key, sdk.Address(w.Wallet), amount, heard)
	case abi.EffectPass:
		return sdk.Asset(w.Asset).Pass(key, sdk.Account(w.From), w.Name, sdk.Account(w.Account), amount, heard)
	case abi.EffectAgree:
		return sdk.Asset(w.Asset).Agree(key, sdk.Address(w.Wallet), amount)
	case abi.EffectCollect:
		return sdk.Asset(w.Asset).Collect(key, sdk.Address(w.Wallet), sdk.Account(w.Account), amount, heard)
	case abi.EffectCall:
		return sdk.Contract(w.Contract).Call(key, w.Name, args, heard)
	}
	return sdk.Contract(w.Contract).Sign(key, w.Name, args, heard)
}

func read(_ *sdk.Call, in Question) (map[string]any, error) {
	if in.Contract != "" {
		in.Address = in.Contract.Address()
	}
	return told(sdk.Chain(sdk.Deployment().Chain).ReadAt(in.Block, in.Address, in.Method, in.Args...))
}

func told[T any](fact sdk.Fact[T]) (map[string]any, error) {
	return map[string]any{"value": fact.Get(), "absent": fact.Absent(), "unavailable": fact.Unavailable()}, nil
}
