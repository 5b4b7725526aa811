// The protocol walks wallet agents through a payment, and keeps the seller's quotes and receipts.
// Whether a profile allows an action is for the policy rule to say.
package main

import (
	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

var (
	policyRule = sdk.NewSlot[slots.Request, slots.Judgement]("policy")

	lapsing    = sdk.NewTimer("lapseFlow")
	forgetting = sdk.NewTimer("forgetQuote")
	redeeming  = sdk.NewTimer("awaitRedemption")
)

func init() {
	// For anyone.
	sdk.Command("signIn", sdk.AdmitAnyone)
	sdk.Query("check_policy", checkPolicy)
	sdk.Query("check_policy_text", checkPolicyText)
	sdk.Query("describe_policy_check", describePolicyCheck)
	sdk.Query("read_policy_schema", serve(&constants.ProfileSchema))
	sdk.Query("read_policy_check_schema", serve(&constants.RequestSchema))
	sdk.Query("read_policy_template", serve(&constants.Template))
	sdk.Query("read_reference_flow", serve(&constants.ReferenceFlow))
	sdk.Command("quote", quote)
	sdk.Command("verify_payment", verifyPayment)
	sdk.Query("fetch_receipt", fetchReceipt)

	// For owners.
	sdk.Command("store_profile", storeProfile)
	sdk.Command("replace_profile", replaceProfile)
	sdk.Command("confirm_payment", onFlow(confirm))

	// For agents: the nine stages, in their order.
	firstStage("load_policy_profile", loadProfile)
	nextStage("fetch_or_receive_payment_intent", takeIntent)
	nextStage("normalize_proposed_action", normalize)
	nextStage("request_policy_verdict", requestVerdict)
	nextStage("simulate_exact_transaction", simulate)
	nextStage("ask_host_wallet_to_sign", clearForSigning)
	nextStage("broadcast_simulated_transaction", reportBroadcast)
	nextStage("verify_note_or_receipt", verifyNote)
	nextStage("retain_receipt_bundle", retainReceipt)

	// For both.
	sdk.Command("abandon_flow", onFlow(abandon))
	sdk.Query("read_flow", readFlow)
	sdk.Query("list_flows", listFlows)
	sdk.Query("read_profile", readProfile)
	sdk.Query("list_profiles", listProfiles)

	lapsing.Handle(lapse)
	forgetting.Handle(forgetQuote)
	redeeming.Handle(awaitRedemption)
}

func main() {}
