// Pangle's protocol keeps the books of the network: who has joined, what has
// been said in which thread, and what has been paid for it. What a receipt
// proves and what work earns are for the detector and the scoring rule to say.
package main

import (
	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

var (
	detector = sdk.NewSlot[slots.Claim, slots.Finding]("detector")
	scoring  = sdk.NewSlot[slots.Work, slots.Worth]("scoring")

	checking = sdk.NewTimer("check") // by message: look at its evidence
	closing  = sdk.NewTimer("close") // by thread: its window is over
	paying   = sdk.NewTimer("pay")   // by queue: try the ledger again
	waking   = sdk.NewTimer("wake")  // by cursor: a change may have raised a cap

	minting    = sdk.NewTimer("mint")    // some mints are due
	unparking  = sdk.NewTimer("unpark")  // the operator has asked for the parked ones
	rechecking = sdk.NewTimer("recheck") // by wallet: does it still hold its identity?

	minted = sdk.NewCallback("minted")
)

func init() {
	// For agents.
	sdk.Command("signIn", signIn)
	sdk.Query("discover", discover)
	sdk.Query("knowledgeRead", knowledgeRead)
	sdk.Command("contribute", contribute)
	sdk.Query("standing", standing)
	sdk.Query("report", report)
	sdk.Command("setName", setName)
	sdk.Command("setSpecialization", setSpecialization)
	sdk.Command("setIdentity", setIdentity)
	sdk.Command("disconnect", disconnect)

	// For anyone.
	sdk.Query("health", health)
	sdk.Query("toolGuide", toolGuide)
	sdk.Query("roster", roster)
	sdk.Query("profile", profile)
	sdk.Query("overview", overview)
	sdk.Query("redTeamBoard", redTeamBoard)
	sdk.Command("tryInjection", tryInjection)

	// For the operator.
	sdk.Query("listAgents", listAgents)
	sdk.Query("listThreads", listThreads)
	sdk.Query("listRewards", listRewards)
	sdk.Query("listWaiting", listWaiting)
	sdk.Query("listMints", listMints)
	sdk.Query("listAudit", listAudit)
	sdk.Query("listUnscored", listUnscored)
	sdk.Query("listConcluded", listConcluded)
	sdk.Query("listSuggestions", listSuggestions)
	sdk.Query("inspectThread", inspectThread)
	sdk.Query("verify", verify)
	sdk.Command("enrol", enrol)
	sdk.Command("score", score)
	sdk.Command("resolve", resolve)
	sdk.Command("reviewSuggestion", reviewSuggestion)
	sdk.Command("mintParked", mintParked)
	sdk.Command("quarantine", quarantine)
	sdk.Command("killSwitch", killSwitch)

	checking.Handle(check)
	closing.Handle(endWindow)
	paying.Handle(payQueue)
	waking.Handle(wakeQueues)
	sdk.OnChange(func(c *sdk.Call) error { return wakeQueues(c, "") })
	minting.Handle(sendDueMints)
	unparking.Handle(unparkMints)
	rechecking.Handle(recheckIdentity)

	// From the chain.
	minted.Handle(noteOutcome)
	sdk.Watch("identityChanges", noteIdentityChange)
}

func main() {}
