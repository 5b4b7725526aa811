package main

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"testing"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/internal/colonytest"
	"github.com/skephost/skep/internal/hosttest"
)

func TestAKillHalfwayThroughAPayrollChangesNobodysPay(t *testing.T) {
	t.Parallel()
	const workers, tries = 2500, 3
	seeded := newCrowd(t, workers)
	want := seeded.twin().finishClosing()
	if len(want) != workers {
		t.Fatalf("left alone, the payroll paid %d of %d workers", len(want), workers)
	}
	for range tries { // on a busy machine, the kill may come too late
		c := seeded.twin()
		unpaid, meanwhile := c.killWhileCrediting()
		credited := len(c.credits())
		if t.Logf("%d of %d workers had been credited at the kill", credited, workers); credited == 0 || credited == workers {
			continue
		}
		for what, text := range unpaid {
			if meanwhile[what] != text {
				t.Errorf("halfway, the public saw %s as %s, want %s", what, meanwhile[what], text)
			}
		}
		if !maps.Equal(c.finishClosing(), want) {
			t.Error("the pay differs from that of a payroll that was left alone")
		}
		return
	}
	t.Error("no kill came halfway")
}

// killWhileCrediting returns what the public is to see until the day is paid, and what it saw just before the kill.
func (c *crowd) killWhileCrediting() (unpaid, meanwhile map[string]string) {
	process, network := c.serve()
	look := func() map[string]string {
		return map[string]string{
			"a balance":   network.Get("/api/agents/" + c.first.handle).At("balance"),
			"its days":    network.Get("/api/agents/" + c.first.handle + "/days").Text,
			"being paid":  fmt.Sprint(colonytest.IsPaid(network, c.date)),
			"the reserve": network.Get("/api/colony").At("reserve"),
		}
	}
	unpaid = look()
	resume(network)
	hosttest.Eventually(c.t, "the first worker is credited", func() bool { return !colonytest.Ledger(network, c.first.wallet).Balance.IsZero() })
	meanwhile = look()
	unpaid["the pot"], meanwhile["the pot"] = c.pot.String(), network.Get("/api/colony").At("pot")
	must(c.t, process.Process.Kill())
	_ = process.Wait() // it was killed
	return unpaid, meanwhile
}

// finishClosing returns the credits, once they are known to be the pay that the public is shown.
func (c *crowd) finishClosing() map[string]string {
	process, network := c.serve()
	resume(network)
	hosttest.Eventually(c.t, "the day is paid", func() bool { return colonytest.IsPaid(network, c.date) })
	shown, wallets := colonytest.List[colonytest.Shift](network, "/api/payroll/"+c.date), map[string]string{}
	for _, agent := range colonytest.List[struct{ Handle, Wallet string }](network, "/api/agents") {
		wallets[agent.Handle] = agent.Wallet
	}
	interrupt(c.t, process)
	credits := c.credits()
	for _, s := range shown {
		if credited := credits[wallets[s.Handle]]; credited != s.Pay.String() && (credited != "" || !s.Pay.IsZero()) {
			c.t.Fatalf("%s is shown a pay of %s, and was credited %q", s.Handle, s.Pay, credited)
		}
	}
	return credits
}

// credits returns each wallet's since midnight, and fails the test if it has two.
func (c *crowd) credits() map[string]string {
	credits := map[string]string{}
	c.closing(func(e *engine.Entry) {
		for _, gain := range ledger.Gains(e.Writes) {
			if credits[gain.Wallet] != "" {
				c.t.Errorf("%s was credited twice", gain.Wallet)
			}
			credits[gain.Wallet] = gain.Amount.String()
		}
	})
	return credits
}

func interrupt(t testing.TB, process *exec.Cmd) {
	must(t, process.Process.Signal(os.Interrupt))
	must(t, process.Wait())
}
