package ergo

import (
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/plugins/ergo/slots"
	"github.com/skephost/skep/plugins/ergo/utxo/utxotest"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type agent struct {
	*world.World
	chain                  *cannedNode
	wallet, owner, profile string

	perDay       float64
	confirmAbove string
	diverts      bool
}

type flow struct {
	ID, Status string
	Action     struct {
		Amount, Fee, Recipient, Reserve string
		TaskHash                        string `json:"task_hash"`
		Blocks                          int64  `json:"expiry_height_delta"`
	}
}

// pass reports whether the flow got through a stage and may go on.
func (a *agent) pass(f *flow, as, tool string, input object) (passed bool) {
	input["flow"] = f.ID
	if after, answered := world.Ask[flow](a.World, as, tool, input); answered {
		*f = after
		return f.Status == "open"
	}
	return false
}

func (a *agent) ask() {
	f := &flow{ID: a.Tool(a.wallet, "load_policy_profile", object{"profile": a.profile}).Text("id")}
	if a.pass(f, a.wallet, "fetch_or_receive_payment_intent", object{"question": "/code " + a.UUID()}) &&
		a.pass(f, a.wallet, "normalize_proposed_action", object{"fee": "0.0011"}) &&
		a.pass(f, a.wallet, "request_policy_verdict", object{}) {
		a.pay(f)
	} else if f.Status == "awaiting_confirmation" {
		a.After(a.About(5*time.Minute), func() {
			if a.pass(f, a.owner, "confirm_payment", object{}) {
				a.pay(f)
			}
		})
	}
}

func (a *agent) pay(f *flow) {
	tx := utxotest.Wallet(a.wallet).Pay(utxotest.Terms{
		Receiver: f.Action.Recipient, Reserve: f.Action.Reserve, TaskHash: f.Action.TaskHash,
		NanoERG: nanoERG(f.Action.Amount), Fee: nanoERG(f.Action.Fee), Height: a.chain.height(), Blocks: f.Action.Blocks,
	}, a.Hash())
	if a.diverts && a.Chance(0.5) {
		tx.Outputs[utxotest.Change].Tree = utxotest.Wallet("accomplice").Tree()
	}
	if a.pass(f, a.wallet, "simulate_exact_transaction", object{"transaction": utxotest.Unsigned(tx)}) &&
		a.pass(f, a.wallet, "ask_host_wallet_to_sign", object{"txId": tx.ID()}) &&
		a.pass(f, a.wallet, "broadcast_simulated_transaction", object{"txId": tx.ID()}) {
		a.After(a.About(blockTime), func() {
			a.chain.mine(tx.Box(utxotest.Note))
			if a.pass(f, a.wallet, "verify_note_or_receipt", object{}) {
				a.pass(f, a.wallet, "retain_receipt_bundle", object{})
			}
		})
	}
}

func nanoERG(erg string) uint64 {
	amount, _ := sdk.ParseTokens(erg, slots.Decimals)
	return amount.Int().Uint64()
}
