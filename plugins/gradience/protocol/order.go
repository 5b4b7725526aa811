package main

import (
	"cmp"
	"strings"

	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Order is what a caller asks of the network's own agents.
type Order struct {
	Symbol    string   `json:"symbol"`
	Budget    wire.Raw `json:"budget"`
	Type      string   `json:"type"`
	Threshold float64  `json:"threshold"`
	RiskLevel string   `json:"riskLevel"`
}

// Query is an order with the market, the fees and the rule that were in force when it was given.
type Query struct {
	Market      Market      `json:"market"`
	PriceOnly   bool        `json:"priceOnly"`
	Threshold   float64     `json:"threshold"`
	RiskLevel   string      `json:"riskLevel"`
	PriceFee    sdk.Amount  `json:"priceFee"`
	StrategyFee sdk.Amount  `json:"strategyFee"`
	Version     sdk.Version `json:"version"`
	Decision    Decision    `json:"decision"`
}

// Decision is what the agents have found so far.
type Decision struct {
	Symbol       string        `json:"symbol,omitempty"`
	CurrentPrice float64       `json:"currentPrice,omitempty"`
	PriceSource  string        `json:"priceSource,omitempty"`
	ConditionMet *bool         `json:"conditionMet,omitempty"`
	Action       string        `json:"action,omitempty"`
	Analysis     *slots.Advice `json:"analysis,omitempty"`
}

func (o Order) query(c *sdk.Call) (q *Query, budget sdk.Amount, err error) {
	q = &Query{
		PriceOnly: cmp.Or(o.Type, "price_only") == "price_only", Threshold: o.Threshold, RiskLevel: cmp.Or(o.RiskLevel, "medium"),
		PriceFee: params.Fees.PriceOracle.units(), StrategyFee: params.Fees.TradeStrategy.units(), Version: c.Version,
	}
	if q.Market, err = marketOf(cmp.Or(o.Symbol, "ETH")); err != nil {
		return nil, budget, err
	}
	q.Decision.Symbol = q.Market.Symbol
	fees := q.PriceFee
	if !q.PriceOnly {
		fees = fees.Add(q.StrategyFee)
	}
	budget, err = budgetOf(o.Budget, fees)
	return q, budget, err
}

// budgetOf reads a number's own digits, or a string's, and so never rounds.
func budgetOf(given wire.Raw, fees sdk.Amount) (sdk.Amount, error) {
	budget, isExact := sdk.ParseTokens(cmp.Or(strings.Trim(string(given), `"`), string(constants.DefaultBudget)), decimals)
	if !isExact {
		return budget, errBudgetForm
	} else if budget.Cmp(fees) < 0 || budget.IsZero() {
		return budget, errLowBudget.Because(withUnit(fees))
	}
	return budget, nil
}

func (q *Query) findPrice() error {
	dollars, from := q.Market.price()
	if from == nil {
		return errNoPrice.Because("the price of " + q.Market.Symbol)
	}
	q.Decision.CurrentPrice, q.Decision.PriceSource = dollars, from.name
	if !q.PriceOnly {
		q.Decision.ConditionMet = new(dollars > q.Threshold)
	}
	return nil
}

func (q *Query) needsStrategy() bool {
	return q.Decision.ConditionMet != nil && *q.Decision.ConditionMet
}

func (q *Query) findStrategy() error {
	closes := q.Market.closes()
	if closes == nil {
		return errNoPrice.Because("the price history of " + q.Market.Symbol)
	}
	advice := strategyRule.At(q.Version).Run(slots.Chart{Closes: closes, RiskLevel: q.RiskLevel})
	q.Decision.Action, q.Decision.Analysis = advice.Action, advice
	return nil
}

type Simulation struct {
	Status string `json:"status"`
	Decision
	Payments   []SimulatedPayment `json:"simulatedPayments"`
	TotalSpent string             `json:"totalSpent"`
	Refunded   string             `json:"refunded"`
}

type SimulatedPayment struct {
	Step   string `json:"step"`
	Amount string `json:"amount"`
}

func simulateJob(c *sdk.Call, in Order) (*Simulation, error) {
	q, budget, err := in.query(c)
	if err == nil {
		err = q.findPrice()
	}
	if err != nil {
		return nil, err
	}
	spent, payments := q.PriceFee, []SimulatedPayment{{priceQuery, withUnit(q.PriceFee)}}
	q.Decision.Action = slots.Hold
	if q.needsStrategy() {
		spent, payments = spent.Add(q.StrategyFee), append(payments, SimulatedPayment{strategy, withUnit(q.StrategyFee)})
		err = q.findStrategy()
	}
	return &Simulation{"simulated", q.Decision, payments, padded(spent), padded(budget.Sub(spent))}, err
}
