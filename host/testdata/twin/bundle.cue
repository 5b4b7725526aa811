name:        "twin"
version:     "1"
description: "A network whose code also runs under the SDK's test kit, so that the two can be compared."

signIn: {
	statement:       "twin {address} {audience} {nonce} {issuedAt} {expiresAt}"
	handler:         "signIn"
	lifetimeSeconds: 86_400
}

contracts: token: {description: "Is minted.", artifact: "RewardToken", arguments: ["Gold", "GOLD", "{wallet:main}"]}

for role in ["public", "wallet", "operator"] for name in ["command", "query", "look"] {
	routes: "POST /\(role)/\(name)": {description: "A probe.", access: role, handler: name}
}

site: path: "/site"
