package main

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func TestPayIsNotSentWhileALaterDayIsHalfCredited(t *testing.T) {
	c := startColony(t)
	c.Deployment = &abi.Deployment{Chain: "BNB Chain"}
	first, second, ada := Date("2029-12-30"), Date("2029-12-31"), sdktest.Address("ada")
	c.Do(func() {
		move("reserve", abi.Issuer, reserve, wei(1))
		move("both days' pay", abi.Issuer, ada, wei(30))
		shifts.Insert(ShiftKey{first, ada}, &Shift{ShiftRow: ShiftRow{Date: first, Pay: wei(10)}, Wallet: ada})
		days.Insert(first, &Day{DayRow: DayRow{Date: first, State: paid}})
		days.Insert(second, &Day{DayRow: DayRow{Date: second, State: ended}, Payroll: Payroll{Pages: 1, Credited: 1}})
		sending.Set(string(first), c.Now())
	})
	if c.Advance(time.Hour); len(c.Effects()) > 0 {
		t.Fatalf("%+v was sent before the day was paid", c.Effects())
	}
	c.Do(func() { crediting.Set(string(second), c.Now()) })
	if c.Advance(time.Minute); len(c.Effects()) != 1 || c.Effects()[0].Amount != "30" {
		t.Errorf("%+v was sent once the day was paid", c.Effects())
	}
}

func TestASplitThatNoFormulaMayMakeFailsTheStep(t *testing.T) {
	roll := []slots.Payee{{ID: "ada"}, {ID: "bea", Suspended: true}}
	for fault, payments := range map[string][]slots.Payment{
		"pays a stranger":        {{ID: "cal", Amount: wei(10)}},
		"pays the suspended":     {{ID: "bea", Amount: wei(10)}},
		"pays twice":             {{ID: "ada", Amount: wei(5)}, {ID: "ada", Amount: wei(5)}},
		"pays more than the pot": {{ID: "ada", Amount: wei(11)}},
		"loses a wei":            {{ID: "ada", Amount: wei(9)}},
	} {
		t.Run(fault, func(t *testing.T) {
			defer func() {
				if cause := fmt.Sprint(recover()); !strings.HasPrefix(cause, "the payroll rule") {
					t.Errorf("the audit ended with %s", cause)
				}
			}()
			(&Payroll{SplitRow: SplitRow{Pot: wei(10)}}).audit(roll, &slots.Split{Payments: payments})
		})
	}
}

func wei(n int64) sdk.Amount { return sdk.Units(big.NewInt(n)) }
