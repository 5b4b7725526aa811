// For load tests on loopback: it lifts the rate limits and the submission quota, and nothing else.
//
//	skep serve pangle --config examples/load-test.cue --data "$(mktemp -d)"

_unlimited: {burst: 1_000_000_000, perSecond: 1_000_000_000}

limits: {
	address:          _unlimited
	wallet:           _unlimited
	walletsAtAddress: _unlimited
}

networks: pangle: params: submissionsPerDay: 0
