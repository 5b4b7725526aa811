// The operator's limits. They are no part of the bundle, so new code cannot loosen them.
assets: POINT: {decimals: 0, issuable: true, caps: [{window: "24h", total: "10000", perWallet: "20"}]}
