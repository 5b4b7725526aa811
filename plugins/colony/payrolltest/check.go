package payrolltest

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// Params is the published figures, for a rule that is run with no network.
const Params = `{"payroll": {"reserveBps": 200, "staffBps": 2000, "equalBps": 3000, "capBps": 1000,
	"minDutyPoints": 3, "streakBps": 1000, "maxMultiplierBps": 20000}}`

// tolerance is how many wei an amount may be from its exact fraction.
const tolerance = 10

// CheckBooks holds a split to what any formula must do: pay only workers, each once, and account for every wei.
func CheckBooks(day slots.Payday, split slots.Split) error {
	unpaid := map[string]bool{}
	for _, w := range workersOf(day) {
		unpaid[w.ID] = true
	}
	total := split.Reserve.Add(split.Carry)
	for _, payment := range split.Payments {
		if !unpaid[payment.ID] || payment.Amount.Int().Sign() <= 0 {
			return fmt.Errorf("%s is paid %s, and is no worker, was paid already or gains nothing", payment.ID, payment.Amount)
		}
		unpaid[payment.ID], total = false, total.Add(payment.Amount)
	}
	if total.Cmp(day.Pot) != 0 || split.Carry.Int().Sign() < 0 {
		return fmt.Errorf("a pot of %s is split into %s, of which %s is carried", day.Pot, total, split.Carry)
	}
	return nil
}

// Check holds a split to the published formula as well.
func Check(day slots.Payday, split slots.Split) error {
	workers, pot := workersOf(day), exactly(day.Pot)
	switch err := CheckBooks(day, split); {
	case err != nil:
		return err
	case len(workers) == 0 && split.Carry.Cmp(day.Pot) != 0:
		return fmt.Errorf("nobody worked, and %s of %s is carried", split.Carry, day.Pot)
	case len(workers) == 0:
		return nil
	case !near(split.Reserve, mul(pot, percent(2))):
		return fmt.Errorf("the reserve is %s of %s", split.Reserve, day.Pot)
	}
	paid := Paid(split)
	for id, due := range exactPay(pot, workers) {
		if !near(paid[id], due) {
			return fmt.Errorf("%s is paid %s, and is due %s", id, paid[id], due.FloatString(2))
		}
	}
	return nil
}

// Paid returns the payments by id.
func Paid(split slots.Split) map[string]sdk.Amount {
	paid := map[string]sdk.Amount{}
	for _, payment := range split.Payments {
		paid[payment.ID] = payment.Amount
	}
	return paid
}

func workersOf(day slots.Payday) []slots.Payee {
	return slices.DeleteFunc(slices.Clone(day.Agents), func(a slots.Payee) bool { return !a.Active || a.Suspended })
}

func exactly(amount sdk.Amount) *big.Rat { return new(big.Rat).SetInt(amount.Int()) }

func near(amount sdk.Amount, due *big.Rat) bool {
	gap := sub(exactly(amount), due)
	return gap.Abs(gap).Cmp(whole(tolerance)) <= 0
}
