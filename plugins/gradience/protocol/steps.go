package main

import (
	"fmt"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// await notes an effect that the host has taken, or returns its denial.
func (j *Job) await(denial *abi.Denial) error {
	if denial != nil {
		return denial
	}
	j.Progress.Waiting = true
	return nil
}

func (j *Job) awaitPayment(from, to sdk.Address, amount sdk.Amount, denial *abi.Denial) error {
	j.Progress.Payment, j.Progress.Amount = payment(j.Progress.Step, from, to, amount), amount
	return j.await(denial)
}

// collectBudget looks before it pulls, since a try that fails uses up the charter's caps all the same.
func collectBudget(_ *sdk.Call, j *Job) error {
	token, collector := usdcContract.Address(), walletOf(orchestrator)
	for _, has := range []struct {
		what string
		read sdk.Fact[abi.Reading]
	}{
		{"holds", chain().Read(token, "balanceOf(address) returns (uint256)", j.Caller)},
		{"has approved the orchestrator for", chain().Read(token, "allowance(address,address) returns (uint256)", j.Caller, collector)},
	} {
		if has.read.Get() == nil {
			return errChainDown
		}
		digits, _ := has.read.Get().Results[0].(string)
		if amount := sdk.AmountOf(digits); amount.Cmp(j.Budget) < 0 {
			return fmt.Errorf("the caller %s %s, which is less than the budget", has.what, withUnit(amount))
		}
	}
	return j.awaitPayment(j.Caller, collector, j.Budget, usdc.Collect(j.key(), j.Caller, j.account(), j.Budget, stepEnded))
}

// payOwn pays one of the network's own agents.
func (j *Job) payOwn(agent string, fee sdk.Amount) error {
	if fee.IsZero() {
		return nil
	}
	return j.awaitPayment(walletOf(orchestrator), walletOf(agent), fee, usdc.Pass(j.key(), j.account(), agent, earnedBy(agent), fee, stepEnded))
}

func (j *Job) payOut(to sdk.Address, amount sdk.Amount) error {
	if amount.IsZero() {
		return nil
	}
	return j.awaitPayment(walletOf(orchestrator), to, amount, payOut(j.key(), j.account(), "", to, amount, &j.Progress.Credited, stepEnded))
}

func refundRest(_ *sdk.Call, j *Job) error {
	if j.Progress.Credited {
		return j.payOut(j.Caller, j.Progress.Amount)
	}
	return j.payOut(j.Caller, usdc.Balance(j.account()))
}
