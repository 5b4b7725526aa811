// For load tests on loopback: it lifts the rate limits and the submission quotas, and nothing else.
//
//	skep serve pangle --config examples/load-test.cue --data "$(mktemp -d)"

_unlimited: {burst: 1_000_000_000, perSecond: 1_000_000_000}

limits: {
	address:          _unlimited
	wallet:           _unlimited
	walletsAtAddress: _unlimited
}

networks: pangle: params: submissionsPerDay: 0

networks: pheromone: params: attempts: {perWalletPerDay: 1_000_000_000, perMinute: 1_000_000_000, restSeconds: 0}
