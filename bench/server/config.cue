// The rate limits and the caps stay in force, so that they cost what they do, but are out of reach.

_unlimited: {burst: 1_000_000_000, perSecond: 1_000_000_000}

limits: {
	address:          _unlimited
	wallet:           _unlimited
	walletsAtAddress: _unlimited
}

networks: pangle: {
	params: submissionsPerDay: 1_000_000_000
	charter: assets: PANG: caps: [{window: "24h", total: "1000000000", perWallet: "1000000000"}]
}
