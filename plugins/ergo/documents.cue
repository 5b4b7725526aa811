package ergo

// What the network publishes about itself.

_endpoints: {
	read_policy_schema: {
		route: "GET \(_paths.policy_schema)"
		endpoint: {description: "The JSON Schema of a profile.", access: "public", links: ["$id"]}
	}
	read_policy_check_schema: {
		route: "GET \(_paths.policy_check_schema)"
		endpoint: {description: "The JSON Schema of a request to check_policy.", access: "public", links: ["$id", "$ref"]}
	}
	read_policy_template: {
		route: "GET \(_paths.policy_template)"
		endpoint: {description: "A profile to start from.", access: "public"}
	}
	read_reference_flow: {
		route: "GET \(_paths.machine_api)"
		endpoint: {description: "The nine stages of a payment, and what guards them.", access: "public", links: [for field, _ in _paths {field}]}
	}
}

for path in [_paths.public_manifest, "/"] {routes: "GET \(path)": {_endpoints.read_reference_flow.endpoint, cors: true}}

constants: {template: _template, profileSchema: _profileSchema, requestSchema: _requestSchema, referenceFlow: _referenceFlow}

_template: {
	type:                              _profileType
	version:                           "v0"
	agent_id:                          "my-wallet-agent"
	network:                           "testnet"
	daily_spend_cap:                   "0.250000000"
	per_action_spend_cap:              "0.050000000"
	max_fee:                           "0.002000000"
	requires_human_confirmation_above: "0.010000000"
	allowed_recipients: ["put_the_sellers_address_here"]
	allowed_reserves: ["put_the_reserve_box_id_here"]
	allowed_actions:     _actions
	expiry_height_limit: 720
	receipt_retention: {required: true, mode: "local_plus_public_url"}
}

// Parts of JSON Schemas.
_json: {
	exactly: {
		type:                 "object"
		additionalProperties: false
		properties: {...}
		required: [for field, _ in properties {field}]
	}
	document: "$schema": "https://json-schema.org/draft/2020-12/schema"
	set: {type: "array", minItems: 1, uniqueItems: true}
	erg: {type: "string", pattern: _decimal}
	party: {type: "string", minLength: 8, maxLength: 256}
	blocks: {type: "integer", minimum: 1, maximum: _maxBlocks}
}

_profileSchema: _json.document & _json.exactly & {
	"$id": _paths.policy_schema
	title: "What a wallet agent may spend"
	properties: {
		type: const:    _profileType
		version: const: "v0"
		agent_id: {type: "string", minLength: 3, maxLength: 96}
		network: enum:                     _networks
		daily_spend_cap:                   _json.erg
		per_action_spend_cap:              _json.erg
		max_fee:                           _json.erg
		requires_human_confirmation_above: _json.erg
		allowed_recipients: _json.set & {items: _json.party}
		allowed_reserves: _json.set & {items: _json.party}
		allowed_actions: _json.set & {items: enum: _actions}
		expiry_height_limit: _json.blocks
		receipt_retention: _json.exactly & {properties: {required: const: true, mode: enum: _retentionModes}}
	}
}

_requestSchema: _json.document & _json.exactly & {
	"$id": _paths.policy_check_schema
	title: "An action, and the profile to hold it to"
	properties: {
		profile: "$ref": _paths.policy_schema
		proposed_action: _json.exactly & {properties: {
			network: const:      "testnet"
			action: enum:        _actions
			amount:              _json.erg
			spent_today:         _json.erg
			fee:                 _json.erg
			recipient:           _json.party
			reserve:             _json.party
			expiry_height_delta: _json.blocks
			task_hash: {type: "string", pattern: "^[0-9a-fA-F]{16,}$"}
			human_confirmed: type:  "boolean"
			receipt_expected: type: "boolean"
		}}
	}
}

_referenceFlow: {
	ok:            true
	type:          "ergo.agent_economy.wallet_agent_reference_flow.v0"
	version:       "v0"
	status:        "testnet_reference_flow"
	mainnet_ready: false
	public_claim:  "This host checks and records each step of a testnet payment. The keys stay in your own wallet."
	entrypoints:   _paths
	stages: [for name, stage in _stages {
		id:     name
		label:  stage.label
		actor:  stage.actor
		rule:   stage.about
		output: stage.output
		route:  stage.route
	}]
	reference_checks: [
		"A flow starts from a stored profile, so no intent or clearance exists without one.",
		"The host writes the action from the intent, and holds the transaction to both.",
		"A denial ends the flow, and nothing is cleared for signing.",
		"An amount above the threshold waits for the profile's owner.",
		"One transaction id is cleared, and no other can be reported.",
		"A verified Note has a receipt, kept where the profile says.",
		"Mainnet profiles, addresses and nodes are all refused.",
	]
	pseudo_code: [for name, stage in _stages {"flow = \(name)(\(stage.takes))"}]
	example_policy_check_request: _example
	hard_boundaries: [
		"The host has no Ergo key and no funds.",
		"The host only reads from the chain: it neither signs nor broadcasts.",
		"Only its owner changes a profile. An agent cannot, and no text can.",
	]
}
