// The policy rule says whether a profile allows an action, and gives every reason why not.
package main

import (
	"slices"

	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(judge) }
func main() {}

const profileType = "ergo.agent_economy.wallet_agent_policy_profile.v0"

var (
	actions        = []string{slots.Quote, slots.Simulate, slots.Sign, slots.Broadcast, slots.VerifyNote, slots.FetchReceipt}
	retentionModes = []string{slots.LocalAndPublic, slots.LocalOnly, slots.PublicOnly}
)

// check is one request under way. Its methods are the published rows, and run in their order.
type check struct {
	profile, action fields
	findings
}

func judge(_ *sdk.Nothing, request *slots.Request) slots.Judgement {
	c := &check{profile: fieldsOf(request.Profile), action: fieldsOf(request.Action)}
	c.shape(request.KeyOrder)
	c.identity()
	c.network()
	c.actionName()
	c.allowlist("recipient", "allowed_recipients")
	c.allowlist("reserve", "allowed_reserves")
	c.amount()
	c.spentToday()
	c.fee()
	c.expiry()
	c.deny(!isTaskHash(c.action.text("task_hash")), "task_hash_must_be_hex_with_minimum_length")
	c.receipt()
	c.deny(c.profile.text("network") == "mainnet-disabled", "mainnet_policy_profiles_are_disabled_until_external_review")
	c.warn(c.action.flag("human_confirmed"), "human_confirmation_flag_was_supplied")

	// What the published rows let through must still fit the published schemas.
	if len(c.reasons) == 0 {
		c.denyFields(profileSchema.brokenBy(c.profile), "policy_profile_has_invalid_fields", "invalid_policy_profile_fields")
		c.denyFields(actionSchema.brokenBy(c.action), "proposed_action_has_invalid_fields", "invalid_proposed_action_fields")
	}
	return slots.Judgement{
		Allowed: len(c.reasons) == 0, Reasons: c.reasons, Warnings: c.warnings,
		ProfileID: orNull(c.profile.text("agent_id")), Action: normalized(c.action),
	}
}

func (c *check) shape(order slots.KeyOrder) {
	c.deny(c.profile == nil, "policy_profile_missing_or_invalid")
	c.deny(c.action == nil, "proposed_action_missing_or_invalid")
	c.denyFields(profileSchema.unknownIn(c.profile, order.Profile), "policy_profile_has_unknown_fields", "unknown_policy_profile_fields")
	c.denyFields(actionSchema.unknownIn(c.action, order.Action), "proposed_action_has_unknown_fields", "unknown_proposed_action_fields")
}

func (c *check) identity() {
	if c.profile != nil {
		c.deny(c.profile["type"] != profileType, "policy_type_must_be_ergo_agent_economy_wallet_agent_policy_profile_v0")
		c.deny(c.profile["version"] != "v0", "policy_version_must_be_v0")
	}
	c.deny(c.profile.text("agent_id") == "", "agent_id_missing")
}

func (c *check) network() {
	allowed, asked := c.profile.text("network"), c.action.text("network")
	c.deny(allowed != "testnet", "network_must_be_testnet_until_mainnet_gate_opens")
	switch {
	case asked == "":
		c.because("action_network_missing")
	case allowed != "" && asked != allowed:
		c.because("action_network_does_not_match_policy")
	}
}

func (c *check) actionName() {
	isUnknown := func(name string) bool { return !slices.Contains(actions, name) }
	allowed := c.profile.list("allowed_actions")
	c.deny(slices.ContainsFunc(allowed, isUnknown), "policy_allowed_actions_include_unknown_values")
	switch name := c.action.text("action"); {
	case name == "":
		c.because("action_missing")
	case isUnknown(name):
		c.because("action_is_not_in_wallet_agent_v0_contract")
	case !slices.Contains(allowed, name):
		c.because("action_not_allowed_by_policy")
	}
}

func (c *check) allowlist(field, list string) {
	allowed := c.profile.list(list)
	c.warn(len(allowed) == 0, field+"_allowlist_empty")
	switch asked := c.action.text(field); {
	case asked == "":
		c.because(field + "_missing")
	case !slices.Contains(allowed, asked):
		c.because(field + "_not_allowed_by_policy")
	}
}

// amount leaves the fee out of both caps.
func (c *check) amount() {
	amount, _ := c.action.nanoERG("amount")
	if amount.IsZero() {
		c.because("amount_must_be_positive_decimal")
		return
	}
	spent, _ := c.action.nanoERG("spent_today")
	c.limit(amount, "per_action_spend_cap", "amount_exceeds_per_action_spend_cap")
	c.limit(spent.Add(amount), "daily_spend_cap", "amount_exceeds_remaining_daily_spend_cap")
	threshold, readable := c.profile.nanoERG("requires_human_confirmation_above")
	c.deny(readable && amount.Cmp(threshold) > 0 && !c.action.flag("human_confirmed"), slots.NeedsConfirmation)
}

func (c *check) spentToday() {
	_, given := c.action["spent_today"]
	_, readable := c.action.nanoERG("spent_today")
	c.deny(given && !readable, "spent_today_must_be_non_negative_decimal")
}

func (c *check) fee() {
	if fee, readable := c.action.nanoERG("fee"); readable {
		c.limit(fee, "max_fee", "fee_exceeds_policy_limit")
	} else {
		c.because("fee_must_be_non_negative_decimal")
	}
}

func (c *check) limit(amount sdk.Amount, field, exceeded string) {
	switch most, _ := c.profile.nanoERG(field); {
	case most.IsZero():
		c.because(field + "_invalid")
	case amount.Cmp(most) > 0:
		c.because(exceeded)
	}
}

func (c *check) expiry() {
	delta, _ := integer(c.action["expiry_height_delta"])
	switch most, _ := integer(c.profile["expiry_height_limit"]); {
	case delta <= 0:
		c.because("expiry_height_delta_must_be_positive_integer")
	case most <= 0:
		c.because("expiry_height_limit_invalid")
	case delta > most:
		c.because("expiry_height_delta_exceeds_policy_limit")
	}
}

func (c *check) receipt() {
	switch retention := object(c.profile["receipt_retention"]); {
	case !retention.flag("required"):
		c.because("receipt_retention_must_be_required")
	case !oneOf(retentionModes...)(retention["mode"]):
		c.because("receipt_retention_mode_invalid")
	case !c.action.flag("receipt_expected"):
		c.because("receipt_expected_must_be_true")
	}
}
