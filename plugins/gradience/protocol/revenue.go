package main

import (
	"errors"
	"fmt"

	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// All of these stand for USDC in the agent's own wallet. Only what is in the first is ever split.
func earnedBy(agent string) sdk.Account       { return sdk.Account("earned:" + agent) }
func payableBy(agent string) sdk.Account      { return sdk.Account("payable:" + agent) }
func heldForStakers(agent string) sdk.Account { return sdk.Account("stakers:" + agent) }

// Payout is one wallet's part of a distribution. It is tried until it is made.
type Payout struct {
	Payment
	Problem string `json:"problem,omitempty"`
}

type payout struct {
	Row      Payout     `json:"row"`
	Agent    string     `json:"agent"`
	Number   int64      `json:"number"`
	Amount   sdk.Amount `json:"amount"`
	Credited bool       `json:"credited"`
	Failures int        `json:"failures"`
}

var (
	distributions = sdk.NewSequence("distributions")
	payouts       = sdk.NewMap[string, payout]("payouts")
	byAgent       = sdk.NewIndex(payouts, "agent", func(p *payout) ([]string, int64) { return []string{p.Agent}, p.Number })
)

type AgentRef struct {
	Agent string `json:"agent"`
}

type Distribution struct {
	Distributed string   `json:"distributed"`
	Stakers     string   `json:"stakers"`
	Payouts     []Payout `json:"payouts"`
}

func distributeRevenue(c *sdk.Call, in AgentRef) (*Distribution, error) {
	earnings := slots.Earnings{
		Agent: in.Agent, Amount: usdc.Balance(earnedBy(in.Agent)),
		Owner: sdk.AddressOf(params.Revenue.Of(in.Agent).Owner), Platform: sdk.AddressOf(params.Revenue.Platform),
	}
	switch {
	case earnings.Owner == "" || earnings.Platform == "":
		return nil, errNoOwner
	case c.Role != abi.RoleOperator && c.Caller != earnings.Owner && c.Caller != earnings.Platform:
		return nil, errNotOwner
	case earnings.Amount.IsZero():
		return nil, errNoRevenue
	}
	return distribute(c, in.Agent, earnings.Amount, revenueRule.Run(earnings))
}

// distribute empties the account of what was earned, so no unit is split again.
func distribute(c *sdk.Call, agent string, earned sdk.Amount, split *slots.Split) (*Distribution, error) {
	var payable sdk.Amount
	for _, part := range split.Payments {
		payable = payable.Add(part.Amount)
	}
	if total := payable.Add(split.Stakers); total.Cmp(earned) != 0 {
		return nil, fmt.Errorf("the revenue rule gives out %s of %s", withUnit(total), withUnit(earned))
	}
	number := distributions.Next()
	key := func(part any) string { return fmt.Sprint("revenue/", number, "/", part) }
	if err := errors.Join(setAside(key("stakers"), agent, heldForStakers(agent), split.Stakers), setAside(key("payable"), agent, payableBy(agent), payable)); err != nil {
		return nil, err
	}

	reply := &Distribution{padded(earned), padded(split.Stakers), []Payout{}}
	for i, part := range split.Payments {
		if part.Amount.IsZero() {
			continue
		}
		row := Payout{Payment: *payment(part.Role, walletOf(agent), part.Wallet, part.Amount)}
		payouts.Insert(key(i), &payout{Row: row, Agent: agent, Number: number, Amount: part.Amount})
		sending.Set(key(i), c.Now)
		reply.Payouts = append(reply.Payouts, row)
	}
	return reply, nil
}

func setAside(key, agent string, in sdk.Account, amount sdk.Amount) error {
	if amount.IsZero() {
		return nil
	} else if denial := usdc.Move(key, earnedBy(agent), in, amount); denial != nil {
		return denial
	}
	return nil
}

func sendPayout(c *sdk.Call, key string) error {
	payouts.Update(key, func(p *payout) {
		if denial := payOut(key, payableBy(p.Agent), p.Agent, sdk.AddressOf(p.Row.To), p.Amount, &p.Credited, payoutEnded); denial != nil {
			p.stumble(c, key, denial)
		}
	})
	return nil
}

func notePayout(c *sdk.Call, outcome abi.Outcome) error {
	payouts.Update(outcome.Key, func(p *payout) {
		if outcome.Done {
			p.Row.Problem = ""
			p.Row.confirm(outcome)
		} else {
			p.stumble(c, outcome.Key, errors.New(outcome.Reason))
		}
	})
	return nil
}

func (p *payout) stumble(c *sdk.Call, key string, cause error) {
	p.Failures, p.Row.Problem = p.Failures+1, wordsOf(cause)
	at, isCapped := roomAt(cause)
	if !isCapped {
		at = retryAt(c, p.Failures)
	}
	sending.Set(key, at)
}

type RevenueRef struct {
	AgentRef
	sdk.Paging
}

type RevenueRow struct {
	Earned     string   `json:"earned"`
	Stakers    string   `json:"stakers"`
	Payouts    []Payout `json:"payouts"`
	NextCursor string   `json:"nextCursor,omitempty"`
}

func readRevenue(_ *sdk.Call, in RevenueRef) (RevenueRow, error) {
	page, err := byAgent.In(in.Agent).Descending().Page(in.Paging)
	return RevenueRow{
		padded(usdc.Balance(earnedBy(in.Agent))), padded(usdc.Balance(heldForStakers(in.Agent))),
		sdk.Each(page.Items, func(p *payout) Payout { return p.Row }), page.NextCursor,
	}, err
}
