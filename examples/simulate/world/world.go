// Package world is what every population needs: a network, a roster, an agenda and seeded dice.
package world

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"time"

	"github.com/skephost/skep/host/simulation"
)

// Day is one of virtual time.
const Day = 24 * time.Hour

// Population enrols so many agents and plans what they first do. What they do may follow from the dice and
// from ids in replies, but never from what they were paid: a replay holds behaviour fixed, and so must they.
type Population func(w *World, agents int)

// Network is what a population lives on: a [simulation.Network], or a test's real host.
type Network interface {
	Address(wallet string) string
	Now() time.Time
	Wait(ctx context.Context, d time.Duration) error
	Tool(ctx context.Context, as, tool string, input any) (simulation.Reply, error)
	Route(ctx context.Context, as, route string, input any) (simulation.Reply, error)
}

// World is one run. Its first error ends the run, so a population checks none.
type World struct {
	Dice
	Refusals map[string]int // by code

	ctx     context.Context
	network Network
	agenda  agenda
	roster  [][]string // address, group
	err     error
}

// New returns a world with nobody in it.
func New(ctx context.Context, network Network, seed uint64) *World {
	return &World{Dice: newDice(seed), Refusals: map[string]int{}, ctx: ctx, network: network}
}

// Enrol returns the names of a group's wallets.
func (w *World) Enrol(group string, size int) (wallets []string) {
	for i := range size {
		wallet := fmt.Sprint(group, " ", i+1)
		wallets, w.roster = append(wallets, wallet), append(w.roster, []string{w.network.Address(wallet), group})
	}
	return wallets
}

// AddressOf returns a wallet's address.
func (w *World) AddressOf(wallet string) string { return w.network.Address(wallet) }

// WriteGroups writes the roster as skep replay --groups reads it.
func (w *World) WriteGroups(to io.Writer) error {
	return csv.NewWriter(to).WriteAll(append([][]string{{"address", "group"}}, w.roster...))
}

// Now returns the virtual time.
func (w *World) Now() time.Time { return w.network.Now() }

// After plans an act.
func (w *World) After(d time.Duration, act func()) { w.agenda.plan(w.Now().Add(d), act) }

// Often plans an act for random times, so many in an average day.
func (w *World) Often(perDay float64, act func()) {
	w.After(w.About(time.Duration(float64(Day)/perDay)), func() {
		act()
		w.Often(perDay, act)
	})
}

// Run does what is planned for so long.
func (w *World) Run(d time.Duration) error {
	end := w.Now().Add(d)
	for w.err == nil {
		next, planned := w.agenda.takeBefore(end)
		if !planned {
			return w.waitUntil(end)
		}
		if w.err = w.waitUntil(next.at); w.err == nil {
			next.act()
		}
	}
	return w.err
}

func (w *World) waitUntil(at time.Time) error { return w.network.Wait(w.ctx, at.Sub(w.Now())) }

// Tool calls a tool as a wallet.
func (w *World) Tool(wallet, tool string, input any) simulation.Reply {
	return w.count(w.network.Tool(w.ctx, wallet, tool, input))
}

// Ask is [World.Tool] for a reply that is wanted as a struct. It reports whether there was one, and no refusal.
func Ask[Reply any](w *World, wallet, tool string, input any) (reply Reply, answered bool) {
	raw := w.Tool(wallet, tool, input)
	if raw.Refused == "" {
		w.note(raw.Decode(&reply))
	}
	return reply, raw.Refused == "" && w.err == nil
}

// Operate calls a route as the operator.
func (w *World) Operate(route string, input any) simulation.Reply {
	return w.count(w.network.Route(w.ctx, simulation.Operator, route, input))
}

func (w *World) count(reply simulation.Reply, err error) simulation.Reply {
	if w.note(err); reply.Refused != "" {
		w.Refusals[reply.Refused]++
	}
	return reply
}

func (w *World) note(err error) {
	if w.err == nil {
		w.err = err
	}
}
