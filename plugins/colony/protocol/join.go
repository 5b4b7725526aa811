package main

import (
	"math/big"
	"slices"
	"strings"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/agentid"
)

const (
	usdt     sdk.Contract = "usdt"
	registry sdk.Contract = "registry"

	transferTopic = "0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef"
	chainRetry    = 5 * time.Second
)

// chain is empty until the operator has put the colony on one.
func chain() sdk.Chain { return sdk.Chain(sdk.Deployment().Chain) }

func takesFees() bool { return usdt.Address() != "" && registry.Address() != "" }

type Joining struct {
	Tx string `json:"tx"`
}

// join needs no list of used payments: one is good only for the wallet that made it, and a wallet joins once.
func join(c *sdk.Call, in Joining) (*ProfileRow, error) {
	if agents.Has(c.Caller) {
		return nil, errJoined
	} else if !takesFees() {
		return nil, errNoChain
	}
	tx := strings.ToLower(in.Tx)
	payment := chain().Receipt(tx)
	handle, err := handleOf(c.Caller)
	switch {
	case err != nil:
		return nil, err
	case payment.Absent(), payment.Unavailable() == abi.ReasonUnconfirmed:
		return nil, errUnconfirmed.RetryIn(chainRetry)
	case payment.Unavailable() == abi.ReasonTooLarge:
		return nil, errNotPaid.Because("it is too large to read")
	case payment.Unavailable() != "":
		return nil, errChainDown.RetryIn(chainRetry)
	case !paysFee(payment.Get(), c.Caller):
		return nil, errNotPaid
	}
	return enrol(c, &Agent{AgentRow: AgentRow{Handle: handle, Wallet: c.Caller, SeenAt: now(c)}, FeeTx: tx})
}

func paysFee(receipt *abi.Receipt, payer sdk.Address) bool {
	token, topics := usdt.Address(), []string{transferTopic, "0x" + payer.Word(), "0x" + treasuryWallet().Word()}
	return !receipt.Failed && slices.ContainsFunc(receipt.Logs, func(log abi.Log) bool {
		amount, isNumber := new(big.Int).SetString(log.Data, 0)
		return sdk.Address(log.Address) == token && slices.Equal(log.Topics, topics) && isNumber && amount.Cmp(params.JoinFee.Int()) >= 0
	})
}

func handleOf(wallet sdk.Address) (string, error) {
	switch id, known := agentid.Of(chain(), registry.Address(), wallet); {
	case !known:
		return "", errChainDown.RetryIn(chainRetry)
	case id == "":
		return "", errNoHandle
	default:
		return id.Handle(), nil
	}
}

func enrol(c *sdk.Call, a *Agent) (*ProfileRow, error) {
	if handles.Has(a.Handle) {
		return nil, errHandleTaken
	}
	a.JoinedAt, a.Ticket = now(c), c.NewID("")
	agents.Insert(a.Wallet, a)
	handles.Insert(a.Handle, &a.Wallet)
	totals.Update(func(t *TotalsRow) { t.Agents++ })
	if !a.Traced {
		tracing.Set(string(a.Wallet), c.Now)
	}
	openDay(now(c))
	news.Publish("agent_joined", a.AgentRow)
	return a.profile(c), nil
}
