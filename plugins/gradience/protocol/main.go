// Gradience's protocol keeps the books of jobs, chats and earnings. What a
// market calls for, and who gets what of an agent's revenue, are for its rules to say.
package main

import (
	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

var (
	strategyRule = sdk.NewSlot[slots.Chart, slots.Advice]("strategy")
	revenueRule  = sdk.NewSlot[slots.Earnings, slots.Split]("revenue")

	// By a job's id.
	advancing = sdk.NewTimer("advance")
	givingUp  = sdk.NewTimer("giveUp")

	sending     = sdk.NewTimer("sendPayout") // by a payout's id
	sessionEnds = sdk.NewTimer("endSession")
	inspecting  = sdk.NewTimer("inspect")    // an outside agent
	sweeping    = sdk.NewTimer("inspectAll") // those from a cursor on

	stepEnded     = sdk.NewCallback("stepEnded")
	payoutEnded   = sdk.NewCallback("payoutEnded")
	modelAnswered = sdk.NewCallback("modelAnswered")
)

func init() {
	sdk.Command("signIn", sdk.AdmitAnyone)
	sdk.Query("health", health)
	sdk.Query("list_agents", listAgents)

	sdk.Command("start_job", startJob)
	sdk.Command("hire_agent", hireAgent)
	sdk.Command("confirm_task", confirmTask)
	sdk.Query("simulate_job", simulateJob)
	sdk.Query("read_job", readJob)
	sdk.Query("read_answer", readAnswer)
	sdk.Query("list_jobs", listJobs)
	advancing.Handle(byJob(advance))
	givingUp.Handle(byJob(giveUp))
	stepEnded.Handle(noteStep)

	sdk.Command("deploy_session", deploySession)
	sdk.Command("chat", chat)
	sdk.Query("chat_reply", chatReply)
	sdk.Query("read_history", readHistory)
	modelAnswered.Handle(noteAnswer)
	sessionEnds.Handle(endSession)

	sdk.Query("read_revenue", readRevenue)
	sdk.Command("distribute_revenue", distributeRevenue)
	sending.Handle(sendPayout)
	payoutEnded.Handle(notePayout)

	sdk.Query("list_registered", listRegistered)
	sdk.Watch("registrations", noteRegistration)
	inspecting.Handle(inspectLater)
	sweeping.Handle(inspectAll)
	sdk.OnChange(func(c *sdk.Call) error { return inspectAll(c, "") }) // the charter may list an endpoint now
}

func main() {}

type Health struct {
	Status  string `json:"status"`
	Version string `json:"version"`
	Gateway string `json:"gateway"`

	// Where to approve USDC, and to register.
	ChainID   uint64            `json:"chainId,omitempty"`
	Contracts map[string]string `json:"contracts,omitempty"`
}

func health(*sdk.Call, sdk.Nothing) (Health, error) {
	at := sdk.Deployment()
	return Health{"ok", constants.Release, "skep", at.ChainID, at.Contracts}, nil
}
