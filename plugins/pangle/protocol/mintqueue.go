package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// There may be any number of mints to catch up on, so one timer takes them a few to a call.
const mintsPerCall = 20

func (m *Mint) schedule(at time.Time, problem string) {
	m.DueAt = at.UnixMilli()
	m.become(due, problem)
	awaitNextMint()
}

func awaitNextMint() {
	for _, next := range mintsByState.In(due).First(1) {
		minting.Set("", time.UnixMilli(next.DueAt))
	}
}

func sendDueMints(c *sdk.Call, _ string) error {
	for _, m := range mintsByState.In(due).First(mintsPerCall) {
		if m.DueAt > c.Now.UnixMilli() {
			break
		}
		if roomAt := m.send(); !roomAt.IsZero() {
			minting.Set("", roomAt)
			return nil
		}
	}
	awaitNextMint()
	return nil
}

// mintParked is the operator's word to put on the chain what is owed.
func mintParked(c *sdk.Call, in sdk.Nothing) (sdk.OK, error) {
	if chainMode() == "mock" {
		return sdk.OK{}, errNoToken
	}
	audit(c, "admin", "mint", in)
	return sdk.Done, unparkMints(c, "")
}

func unparkMints(c *sdk.Call, _ string) error {
	some := mintsByState.In(parked).First(mintsPerCall)
	for _, m := range some {
		m.Failures, m.DueAt = 0, c.Now.UnixMilli()
		m.become(due, "")
		m.show(owed, nil)
	}
	if awaitNextMint(); len(some) == mintsPerCall {
		unparking.Set("", c.Now)
	}
	return nil
}

type MintQuery struct {
	sdk.Paging
	State MintState `json:"state"`
}

func listMints(c *sdk.Call, in MintQuery) ([]*Mint, error) {
	states := []MintState{parked, due, sending}
	if in.State != "" {
		states = []MintState{in.State}
	}
	page, err := mintsByState.In(states...).Page(in.Paging)
	return sdk.Bare(c, page), err
}
