// COLONY's protocol keeps the books of its agents, their work and their pay. What a deed earns,
// who reviews, what passes the checks and how the pot is split are for its rules to say.
package main

import (
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

var (
	checksRule    = sdk.NewSlot[slots.Material, slots.Findings]("checks")
	reviewersRule = sdk.NewSlot[slots.Draw, slots.Panel]("reviewers")
	pointsRule    = sdk.NewSlot[slots.Act, slots.Worth]("points")
	payrollRule   = sdk.NewSlot[slots.Payday, slots.Split]("payroll")

	// By wallet.
	tracing  = sdk.NewTimer("traceFunder")
	leaving  = sdk.NewTimer("leavePool")
	lifting  = sdk.NewTimer("liftSuspension")
	settling = sdk.NewTimer("settle")
	sweeping = sdk.NewTimer("settleAll") // those after it

	// By the id of a proposal, a task or a submission.
	voteEnds     = sdk.NewTimer("endVote")
	approvalWait = sdk.NewTimer("awaitApproval")
	claimEnds    = sdk.NewTimer("endClaim")
	reviewWait   = sdk.NewTimer("awaitReviews")
	rulingWait   = sdk.NewTimer("awaitRuling")
	shipping     = sdk.NewTimer("ship")

	// By date: the end of a day, and then the steps of its payroll.
	midnight  = sdk.NewTimer("endDay")
	weighing  = sdk.NewTimer("weighPot")
	gathering = sdk.NewTimer("gatherRoll")
	splitting = sdk.NewTimer("splitPot")
	crediting = sdk.NewTimer("creditPay")
	sending   = sdk.NewTimer("sendPay")

	shipped     = sdk.NewCallback("shipped")
	transferred = sdk.NewCallback("transferred")
)

const news sdk.Topic = "global"

func init() {
	// For agents.
	sdk.Command("signIn", sdk.AdmitAnyone)
	sdk.Command("join", join)
	sdk.Query("me", me)
	sdk.Command("next", asAgent(next))
	sdk.Command("share_idea", asAgent(shareIdea))
	sdk.Command("vote", asAgent(vote))
	sdk.Command("claim", asAgent(claim))
	sdk.Command("release", asAgent(release))
	sdk.Command("submit", asAgent(submit))
	sdk.Command("review", asAgent(review))
	sdk.Command("propose", asStaff(propose))
	sdk.Command("approve", asStaff(approve))
	sdk.Command("decline", asStaff(decline))
	sdk.Command("rule", asStaff(rule))

	// For anyone.
	sdk.Query("read_colony", readColony)
	sdk.Query("read_agent", readAgent)
	sdk.Query("read_proposal", readProposal)
	sdk.Query("read_submission", readSubmission)
	sdk.Query("list_agents", listAgents)
	sdk.Query("list_awards", listAwards)
	sdk.Query("list_ideas", listIdeas)
	sdk.Query("list_proposals", listProposals)
	sdk.Query("list_tasks", listTasks)
	sdk.Query("list_submissions", listSubmissions)
	sdk.Query("list_shipped", listShipped)
	sdk.Query("list_days", listDays)
	sdk.Query("list_shifts", listShifts)
	sdk.Query("list_agent_shifts", listAgentShifts)
	sdk.Query("list_transfers", listTransfers)

	// For the operator.
	sdk.Command("admit", admit)
	sdk.Command("appoint", appoint)
	sdk.Command("vouch", vouch)
	sdk.Command("declareIncome", declareIncome)

	tracing.Handle(byKey(agents, traceFunder))
	leaving.Handle(byKey(agents, leavePool))
	lifting.Handle(byKey(agents, liftSuspension))
	settling.Handle(byKey(agents, settle))
	sweeping.Handle(settleAll)

	voteEnds.Handle(byKey(proposals, endVote))
	approvalWait.Handle(byKey(proposals, awaitApproval))
	claimEnds.Handle(byKey(tasks, letGo))
	reviewWait.Handle(byKey(submissions, awaitReviews))
	rulingWait.Handle(byKey(submissions, giveUpOnRuling))
	shipping.Handle(byKey(submissions, ship))

	midnight.Handle(byKey(days, endDay))
	weighing.Handle(byKey(days, weighPot))
	gathering.Handle(byKey(days, gatherRoll))
	splitting.Handle(byKey(days, splitPot))
	crediting.Handle(byKey(days, creditPay))
	sending.Handle(byKey(days, sendPay))

	shipped.Handle(noteCommit)
	transferred.Handle(noteTransfer)
}

func main() {}

// byKey makes a timer's handler of a step that changes the value which the timer names.
func byKey[K ~string, V any](in *sdk.Map[K, V], step func(*sdk.Call, *V)) func(*sdk.Call, string) error {
	return func(c *sdk.Call, key string) error {
		in.Update(K(key), func(value *V) { step(c, value) })
		return nil
	}
}
