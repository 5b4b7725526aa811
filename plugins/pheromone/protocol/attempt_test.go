package main

import (
	"testing"
	"time"

	"github.com/skephost/skep/plugins/pheromone/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func prepare(agent sdktest.Caller) AttemptRow {
	return sdktest.As[AttemptRow](agent.Call("prepare_attempt", nil))
}

func start(agent sdktest.Caller, a AttemptRow) AttemptRef {
	agent.Call("start_attempt", Starting{a.Authorization})
	return AttemptRef{a.ID}
}

func win(agent sdktest.Caller) AttemptRef {
	ref := start(agent, prepare(agent))
	agent.Call("submit_solution", Solution{ref, rightRoute}).Has(`{"status": "won"}`)
	return ref
}

func TestAnAttemptKeepsItsLevelAndRulesThroughABatchChangePausesAndAnUpgrade(t *testing.T) {
	h := startAnthill(t)
	h.commit(1999, at("carol"))
	a := prepare(h.alice)

	h.commit(2000, at("dave"))
	h.Version = 2
	sdktest.Fill(h.Network, "trail@2", func(*slots.Order) slots.Map { panic("the new trail rule ran") })
	sdktest.Fill(h.Network, "grader@2", func(*slots.Answer) slots.Grade { panic("the new grader ran") })
	h.bob.Call("prepare_attempt", nil).Has(`{"level": {"level": 2}}`)
	ref, deadline := start(h.alice, a), h.Now().Unix()+900
	equal(t, h.orders[0].Level, 1)

	h.switchMint(Switches{Paused: true})
	h.pauseFor(899 * time.Second)
	h.alice.Call("get_fragment", Reading{ref, 1})
	h.alice.Call("submit_solution", Solution{ref, rightRoute}).Has(object{"status": "won", "level": object{"level": 1}, "deadline": deadline})
}

func TestAPauseOfTheHostAddsNoTime(t *testing.T) {
	h := startAnthill(t)
	ref := start(h.alice, prepare(h.alice))
	h.Do(func() { timeUp.Cancel(ref.AttemptID) }) // as when the call comes before the timer that has waited
	h.pauseFor(900 * time.Second)
	h.alice.Try("submit_solution", Solution{ref, rightRoute}).Refused("attempt_over")
	h.alice.Try("get_fragment", Reading{ref, 0}).Refused("attempt_over")
	h.alice.Call("attempt_status", ref).Has(`{"status": "expired"}`)
}

func TestAWinIsRecordedOnceAndCallsForNoRest(t *testing.T) {
	h := startAnthill(t)
	ref := win(h.alice)
	h.alice.Call("submit_solution", Solution{ref, rightRoute}).Has(`{"grade": {"passed": true}}`)
	h.alice.Try("submit_solution", Solution{ref, wrongRoute}).Refused("already_graded")
	h.endEffect(true)
	prepare(h.alice)

	h.Advance(time.Hour)
	h.alice.Call("attempt_status", ref).Has(`{"status": "won", "grade": {"passed": true}}`)
}

func TestEachAttemptHasAFreshMapWhichGoesWhenItEnds(t *testing.T) {
	h := startAnthill(t)
	win(h.alice)
	h.bob.Call("submit_solution", Solution{start(h.bob, prepare(h.bob)), wrongRoute}).Has(`{"status": "failed"}`)
	start(h.alice, prepare(h.alice))
	h.Advance(900 * time.Second)

	seeds := map[string]bool{h.orders[0].Seed: true, h.orders[1].Seed: true, h.orders[2].Seed: true}
	equal(t, len(seeds), 3)
	var left int
	h.Do(func() { left = len(fragments.All().First(1)) })
	equal(t, left, 0)
}

func TestARestoredHostGivesOutNoAttemptsIDAgain(t *testing.T) {
	lost, restored := startAnthill(t), startAnthill(t)
	restored.Advance(time.Minute)
	if id := prepare(lost.alice).ID; id == prepare(restored.alice).ID {
		t.Errorf("both have the id %s, which the contract takes only once", id)
	}
}

func TestAPracticeWinNeverMints(t *testing.T) {
	h := startAnthill(t)
	deployment := h.Deployment
	h.Deployment = nil
	a := prepare(h.alice)
	h.Deployment = deployment
	ref := start(h.alice, a)
	h.alice.Call("submit_solution", Solution{ref, rightRoute}).Has(`{"status": "won", "practice": true}`)
	equal(t, len(h.Effects()), 0)
	h.alice.Try("mint_transaction", ref).Refused("not_won")
	h.alice.Try("reveal_status", ref).Refused("not_won")
}
