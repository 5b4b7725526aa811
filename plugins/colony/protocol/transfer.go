package main

import (
	"math/big"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// TransferRow is a balance on its way to the wallet that joined.
type TransferRow struct {
	Number  int64       `json:"number"`
	Handle  string      `json:"handle"`
	Wallet  sdk.Address `json:"wallet"`
	Amount  sdk.Amount  `json:"amount"`
	At      Seconds     `json:"at"`
	State   string      `json:"state"` // "sending", "sent" or "failed"
	Tx      string      `json:"tx,omitempty"`
	Problem string      `json:"problem,omitempty"`
}

// credit adds pay to a balance. What a cap or a suspension keeps out stays owed.
func credit(c *sdk.Call, key string, wallet sdk.Address, amount sdk.Amount) {
	if denial := bnb.Move(key, wages, wallet, amount); denial != nil {
		agents.Update(wallet, func(a *Agent) { a.Arrears = a.Arrears.Add(amount) })
		settling.Set(string(wallet), inAMinute(c))
	}
}

// settle tries again whatever of an agent's pay was held up. The end of a suspension brings it here too.
func settle(c *sdk.Call, a *Agent) {
	if halfPaidDay() != nil {
		settling.Set(string(a.Wallet), inAMinute(c))
		return
	} else if a.suspendedAt(now(c)) {
		return
	}
	a.creditArrears(c)
	if chain() != "" {
		transfer(c, a.Wallet, a.Handle, canTransfer())
	}
}

// creditArrears takes in parts what is more than a cap would ever let through at once.
func (a *Agent) creditArrears(c *sdk.Call) {
	for part := a.Arrears; !a.Arrears.IsZero(); {
		switch denial := bnb.Move(c.NewID("arrears/"), wages, a.Wallet, part); {
		case denial == nil:
			if a.Arrears = a.Arrears.Sub(part); !a.Arrears.IsZero() {
				settling.Set(string(a.Wallet), inAMinute(c))
			}
			return
		case denial.Code == abi.DeniedOverCap && denial.RetryAt == 0 && part.Cmp(params.MinTransfer) > 0 && part.Int().BitLen() > 1:
			part = sdk.Units(new(big.Int).Rsh(part.Int(), 1))
		default:
			settling.Set(string(a.Wallet), retryTime(c, denial))
			return
		}
	}
}

// settleAll is for balances that were earned before there was a chain to send them on.
func settleAll(c *sdk.Call, after string) error {
	page := agents.After(sdk.Address(after)).First(pageSize)
	for _, a := range page {
		if !bnb.Balance(a.Wallet).IsZero() {
			settling.Set(string(a.Wallet), inAMinute(c))
		}
	}
	if len(page) == pageSize {
		sweeping.Set(string(page[pageSize-1].Wallet), c.Now)
	}
	return nil
}

// transfer sends a balance that has reached the least amount, at most once a day.
func transfer(c *sdk.Call, wallet sdk.Address, handle string, treasuryCan bool) {
	amount, key := bnb.Balance(wallet), "transfer/"+string(today(c))+"/"+string(wallet)
	if amount.IsZero() || amount.Cmp(params.MinTransfer) < 0 {
		return
	}
	if !treasuryCan || transfers.Has(key) {
		settleTomorrow(c, wallet)
	} else if denial := bnb.Pay(key, wallet, amount, transferred); denial != nil {
		settling.Set(string(wallet), retryTime(c, denial))
	} else {
		transfers.Insert(key, &TransferRow{Number: numbers.Next(), Handle: handle, Wallet: wallet, Amount: amount, At: now(c), State: "sending"})
	}
}

// settleTomorrow leaves time for the payroll to come first.
func settleTomorrow(c *sdk.Call, wallet sdk.Address) {
	settling.Set(string(wallet), (now(c).nextMidnight() + hour).time())
}

func noteTransfer(c *sdk.Call, outcome abi.Outcome) error {
	t := transfers.Update(outcome.Key, func(t *TransferRow) {
		if t.State, t.Tx, t.Problem = "sent", outcome.Tx, outcome.Reason; !outcome.Done {
			t.State = "failed"
			settleTomorrow(c, t.Wallet)
		}
	})
	news.Publish("transfer_"+t.State, t)
	payGas("gas/"+outcome.Key, sdk.AmountOf(outcome.Fee))
	return nil
}
