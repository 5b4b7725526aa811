// Pheromone's protocol keeps the books of attempts, ants and mining. What a map
// looks like, which route passes and who wins a block are for its rules to say.
package main

import (
	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

var (
	trailRule  = sdk.NewSlot[slots.Order, slots.Map]("trail")
	graderRule = sdk.NewSlot[slots.Answer, slots.Grade]("grader")
	miningRule = sdk.NewSlot[slots.Tally, slots.Draw]("mining")

	// By an attempt's id.
	timeUp      = sdk.NewTimer("timeUp")
	authorizing = sdk.NewTimer("authorize")

	// By an ant's id.
	listingEnds = sdk.NewTimer("endListing")

	// By a block's number: the steps from its close to its pay.
	closing   = sdk.NewTimer("closeBlock")
	drawing   = sdk.NewTimer("drawBlock")
	crediting = sdk.NewTimer("creditBlock")

	keeping = sdk.NewTimer("keep")

	authorized  = sdk.NewCallback("authorized")
	revealed    = sdk.NewCallback("revealed")
	claimSigned = sdk.NewCallback("claimSigned")
)

func init() {
	sdk.Command("signIn", sdk.AdmitAnyone)
	sdk.Query("protocol_info", protocolInfo)
	sdk.Query("wallet_status", walletStatus)
	sdk.Query("agent_identity", onChain(agentIdentity))

	// The trail.
	sdk.Command("prepare_attempt", prepareAttempt)
	sdk.Command("start_attempt", startAttempt)
	sdk.Command("get_fragment", getFragment)
	sdk.Command("submit_solution", submitSolution)
	sdk.Query("attempt_status", attemptStatus)
	timeUp.Handle(endOnTime)

	// The mint.
	sdk.Query("mint_transaction", onChain(mintTransaction))
	sdk.Command("report_mint", onChain(reportMint))
	sdk.Query("reveal_status", onChain(revealStatus))
	sdk.Query("reveal_transaction", onChain(revealTransaction))
	authorizing.Handle(authorize)
	authorized.Handle(noteAuthorization)
	keeping.Handle(keep)
	revealed.Handle(noteReveal)

	// The market.
	sdk.Query("my_ants", myAnts)
	sdk.Query("wallet_ants", walletAnts)
	sdk.Query("market_listings", marketListings)
	sdk.Query("market_token", marketToken)
	sdk.Query("market_list_transaction", onChain(listTransaction))
	sdk.Query("market_buy_transaction", onChain(buyTransaction))
	sdk.Query("market_sweep_transaction", onChain(sweepTransaction))
	sdk.Query("market_cancel_transaction", onChain(cancelTransaction))
	listingEnds.Handle(byNumber(endListing))

	// Mining.
	sdk.Query("colony_lock_transaction", onChain(lockTransaction))
	sdk.Query("colony_unlock_transaction", onChain(unlockTransaction))
	sdk.Query("mining_status", miningStatus)
	sdk.Query("mining_block", miningBlock)
	sdk.Query("mining_trail", miningTrail)
	sdk.Command("submit_share", submitShare)
	sdk.Command("claim_rewards", onChain(claimRewards))
	sdk.Query("claim_transaction", onChain(claimTransaction))
	closing.Handle(byNumber(closeBlock))
	drawing.Handle(byNumber(drawBlock))
	crediting.Handle(byNumber(creditBlock))
	claimSigned.Handle(noteClaimSignature)

	// What the contracts say. Each has a watcher of its own, so nothing may rest on the order between two of them.
	watch(antsContract, hearAnts)
	watch(mintContract, hearMint)
	watch(marketContract, hearMarket)
	watch(coloniesContract, hearColonies)
	watch(tokenContract, hearToken)
}

func main() {}
