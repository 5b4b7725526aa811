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
	Distributed string    `json:"distributed"`
	Stakers     string    `json:"stakers"`
	Payouts     []*Payout `json:"payouts"`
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
	split, number := revenueRule.Run(earnings), distributions.Next()
	setAside := func(key string, in sdk.Account, amount sdk.Amount) error {
		if amount.IsZero() {
			return nil
		} else if denial := usdc.Move(key, earnedBy(earnings.Agent), in, amount); denial != nil {
			return fmt.Errorf("the revenue rule gives out more than there is: %w", denial)
		}
		return nil
	}

	reply := &Distribution{padded(earnings.Amount), padded(split.Stakers), []*Payout{}}
	err := setAside(fmt.Sprint("revenue/", number, "/stakers"), heldForStakers(in.Agent), split.Stakers)
	for _, part := range split.Payments {
		key := fmt.Sprint("revenue/", number, "/", part.Role)
		if err = errors.Join(err, setAside(key+"/due", payableBy(in.Agent), part.Amount)); part.Amount.IsZero() {
			continue
		}
		p := &payout{Agent: in.Agent, Number: number, Amount: part.Amount}
		p.Row.Payment = *payment(part.Role, walletOf(in.Agent), part.Wallet, part.Amount)
		payouts.Set(key, p)
		sending.Set(key, c.Now)
		reply.Payouts = append(reply.Payouts, &p.Row)
	}
	if left := usdc.Balance(earnedBy(in.Agent)); err == nil && !left.IsZero() {
		err = fmt.Errorf("the revenue rule leaves %s unsplit", withUnit(left))
	}
	return reply, err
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
		if p.Row.Problem = ""; outcome.Done {
			p.Row.confirm(outcome)
		} else {
			p.stumble(c, outcome.Key, errors.New(outcome.Reason))
		}
	})
	return nil
}

func (p *payout) stumble(c *sdk.Call, key string, cause error) {
	p.Failures, p.Row.Problem = p.Failures+1, wordsOf(cause)
	sending.Set(key, whenToRetry(c, cause, p.Failures))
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
