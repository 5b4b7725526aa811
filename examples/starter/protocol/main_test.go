package main

import (
	"testing"

	"github.com/skephost/skep/examples/starter/slots"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

// start fills the slot with a rule that pays 5 points for a first note, and no more.
func start(t *testing.T) *sdktest.Network {
	net := sdktest.Start(t, nil)
	sdktest.Fill(net, "reward", func(work *slots.Work) (reward slots.Reward) {
		if work.Nth == 1 {
			reward.Points = 5
		}
		return reward
	})
	return net
}

func TestANoteEarnsWhatTheRuleSays(t *testing.T) {
	net := start(t)
	alice := net.SignIn("alice", "signIn")
	alice.Call("post", Note{"one"}).Has(`{"points": 5}`)
	net.SignIn("alice", "signIn").Call("post", Note{"two"}).Has(`{"points": 0}`)

	net.Public().Call("read", nil).Has(`[{"text": "two"}, {"text": "one"}]`)
	if points := net.Balance("POINT", alice.Address); points.String() != "5" {
		t.Errorf("alice has %s points", points)
	}
}

func TestANoteOverTheCapIsNotKept(t *testing.T) {
	net := start(t)
	net.DenyNextPosting(abi.Denial{Code: abi.DeniedOverCap})
	net.SignIn("alice", "signIn").Try("post", Note{"one"}).Refused("over_cap")
	net.Public().Call("read", nil).Has(`[]`)
}
