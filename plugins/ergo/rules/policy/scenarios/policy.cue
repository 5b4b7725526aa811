package scenarios

_example: {tool: "describe_policy_check", keep: {profile: "example_request.profile", action: "example_request.proposed_action"}}

scenarios: "the example is allowed, and is not without its profile": steps: [
	_example,
	{rule: "policy", input: {profile: "$profile", proposed_action: "$action"}, want: {allowed: true, reasons: [], warnings: []}},
	{rule: "policy", input: proposed_action: "$action", want: {allowed: false, reasons: "0": "policy_profile_missing_or_invalid"}},
]
