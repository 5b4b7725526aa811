// Package colonytest has the simulator's population live on a real host, which pays on a real EVM.
package colonytest

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/examples/simulate/colony"
	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/internal/hosttest"
)

// Colony is a [world.Network]. It also notes what the public API will not tell afterwards.
type Colony struct {
	*hosttest.Host
	*Chain

	Voters   map[string][]*Wallet // by proposal
	Councils map[string][]Seat    // by date, as each day ended

	t        testing.TB
	midnight time.Time // the next
	sessions map[string]session
}

type session struct {
	hosttest.Client
	renewAt time.Time
}

// Start installs the stock bundle at a midnight.
func Start(t testing.TB, midnight time.Time, network host.NetworkConfig) *Colony {
	t.Helper()
	c := &Colony{
		Chain: newChain(t), Voters: map[string][]*Wallet{}, Councils: map[string][]Seat{},
		t: t, midnight: midnight.Add(world.Day), sessions: map[string]session{},
	}
	c.Host = hosttest.Start(t, func(config *host.Config) {
		network.Settlement = c.settlement()
		config.Chains[colony.ChainName], config.Networks["colony"] = c.config(), network
		config.Clock.(*hosttest.Clock).Skip(time.Until(midnight))
	}, "colony")
	return c
}

// Live runs a population of so many agents, for so long.
func (c *Colony) Live(agents int, d time.Duration) {
	c.t.Helper()
	w := world.New(c.t.Context(), c, 1)
	colony.PopulateOn(w, c.Chain, agents)
	if err := w.Run(d); err != nil {
		c.t.Fatal(err)
	}
	c.t.Logf("refusals: %v", w.Refusals)
}

// Now implements [world.Network].
func (c *Colony) Now() time.Time { return c.Clock.Now() }

// Wait implements [world.Network]. At midnight it stays for the payroll, which would otherwise take hours of skipped time.
func (c *Colony) Wait(_ context.Context, d time.Duration) error {
	until := c.Now().Add(d)
	for ; !until.Before(c.midnight); c.midnight = c.midnight.Add(world.Day) {
		date := c.midnight.Add(-world.Day).Format(time.DateOnly)
		c.Councils[date] = Read[struct{ Council []Seat }](c.Client, "/api/colony").Council
		c.Clock.SkipTo(c.midnight)
		hosttest.Eventually(c.t, date+" is paid", func() bool { return IsPaid(c.Client, date) })
		c.MineAll()
	}
	c.Clock.SkipTo(until)
	return nil
}

// MineAll mines until the host has nothing left to send, and has been quiet for a moment.
func (c *Colony) MineAll() {
	c.t.Helper()
	var before string
	hosttest.Eventually(c.t, "all pay is sent", func() bool {
		c.EVM.Mine(1)
		time.Sleep(2 * poll)
		status := c.Status()
		quiet := status.At("journal.entries") == before
		before = status.At("journal.entries")
		return quiet && status.At("wallets.0.queued") == "0" && status.At("wallets.0.inFlight.#") == "0"
	})
}

// Status returns the operator's view of the network.
func (c *Colony) Status() hosttest.Reply {
	return c.AsOperator().Get("/_skep/networks/colony/status").OK()
}

// Tool implements [world.Network].
func (c *Colony) Tool(_ context.Context, as, tool string, input any) (simulation.Reply, error) {
	if !c.Now().Before(c.sessions[as].renewAt) {
		welcome := c.Post("/auth/verify", c.Proof(c.wallet(as).signer()))
		if welcome.Refused {
			return replyOf(welcome)
		}
		c.sessions[as] = session{c.With("Authorization", "Bearer "+welcome.At("token")), c.Now().Add(world.Day - time.Minute)}
	}
	reply := c.sessions[as].Tool(tool, input)
	if tool == "vote" && !reply.Refused {
		proposal := fmt.Sprint(input.(hosttest.Object)["id"])
		c.Voters[proposal] = append(c.Voters[proposal], c.wallet(as))
	}
	return replyOf(reply)
}

// Route implements [world.Network], for the operator's orders.
func (c *Colony) Route(_ context.Context, _, route string, input any) (simulation.Reply, error) {
	method, path, _ := strings.Cut(route, " ")
	return replyOf(c.AsOperator().Do(method, path, input).OK())
}

func replyOf(r hosttest.Reply) (reply simulation.Reply, err error) {
	if err := json.Unmarshal([]byte(r.Text), &reply.Body); err != nil || r.Status >= 500 {
		return reply, fmt.Errorf("the host answered with status %d: %s", r.Status, r.Text)
	}
	if r.Refused {
		reply.Refused = reply.Text("code")
	}
	return reply, nil
}
