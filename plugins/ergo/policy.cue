package ergo

import "strings"

rules: policy: {
	description: "Does this profile allow this action, and if not, why not?"
	input: {
		// Either may be anything: what is wrong with them is the rule's to say.
		profile?:         _
		proposed_action?: _

		// The keys of each as they were sent, by which unknown ones are listed.
		key_order?: {profile?: [...string], proposed_action?: [...string]}
	}
	output: {
		allowed!:    bool
		profile_id!: string | null
		reasons!: [...string]
		warnings!: [...string]
		normalized_action!: {
			for field in ["network", "action", "recipient", "reserve", "task_hash"] {(field)!: string | null}
			for field in ["amount", "spent_today", "fee", "expiry_height_delta"] {(field)!: number | null}
			for field in ["human_confirmed", "receipt_expected"] {(field)!: bool}
		}
	}
	examples: [_example, {profile: []}, {}]

	// For a request of 64 KiB that is all keys.
	fuel: 100_000_000
}

_contract: {
	schema:         _paths.policy_schema
	request_schema: _paths.policy_check_schema
	template:       _paths.policy_template
	check_api:      _paths.policy_check_api
}
_contractLinks: [for field, _ in _contract {field}]

_check: {
	description: "Ask whether a profile allows an action. It keeps no state, so here spent_today and human_confirmed are your own claims."
	access:      "public"
	links:       _contractLinks
}

// The pattern keeps the host from dropping the arguments that are not named.
tools: check_policy: _check & {
	handler: "check_policy"
	input: {
		// As read_policy_schema gives it. Without one, all the arguments are taken for the profile.
		profile?: _

		// As read_policy_check_schema gives it.
		proposed_action?: _
		[=~"^"]:          _
	}
}

routes: "POST \(_paths.policy_check_api)": _check & {
	handler:  "check_policy_text"
	cors:     true
	verbatim: "body"
	input: body!: strings.MaxRunes(65_536)
}

_endpoints: describe_policy_check: {
	route: "GET \(_paths.policy_check_api)"
	endpoint: {description: "How check_policy is used, with an example and its verdict.", access: "public", links: _contractLinks}
}

constants: {contract: _contract, example: _example}

_example: {
	profile: _template
	proposed_action: {
		network:             "testnet"
		action:              "sign_specific_transaction"
		amount:              "0.005"
		spent_today:         "0"
		fee:                 "0.001"
		recipient:           _template.allowed_recipients[0]
		reserve:             _template.allowed_reserves[0]
		expiry_height_delta: 120
		task_hash:           strings.Repeat("5a", 32)
		human_confirmed:     false
		receipt_expected:    true
	}
}
