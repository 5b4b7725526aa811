name:        "probe"
version:     "1"
description: "A network that tries each thing a plugin can do, the wrong ones included."

params: #Params
#Params: {greeting: *"hello" | string, bonus: *0 | int}

signIn: {
	statement: "probe {address} {audience} {nonce} {issuedAt} {expiresAt}"
	scopes: ["read", "write"]
	handler: "signIn"
}

rules: {
	echo: {description: "Returns n and the bonus, or misbehaves as told.", input: #Told, output: #Count}
	slow: {description: "The same, off the writer.", input: #Told, output: #Count, heavy: true}
}

#Told: {n!: int, misbehave?: string, padding?: string}
#Count: {n!: int & >=0, padding?: string}

contracts: {
	token: {description: "Is minted.", artifact: "RewardToken", arguments: ["Gold", "GOLD", "{wallet:main}"]}
	dollar: description: "Is transferred and collected."
	book: description:   "Is called, signed for, read and watched."
}

watchers: signings: {contract: "book", events: ["Signed(address indexed guest, uint256 amount, string note)"]}

events: {path: "/ws", topics: ["global", "other"]}
site: path: "/site"

tools: {
	whoami: {description: "For wallets.", handler: "whoami", scope: "read"}
	hello: {description: "For anyone.", handler: "whoami", access: "public"}
	count: {description: "Adds one.", handler: "count", scope: "write"}
	relay: {description: "Posts, and waits for the outcome.", handler: "send", then: "answer"}
	mirror: {description: "Returns its input.", handler: "mirror"}
}

for command in ["count", "draw", "misbehave", "rule", "pad", "receipts", "arm", "conceal", "mend", "post", "shelve", "effect", "outcomes", "read", "balance", "funder", "publish", "commit", "look", "get", "send"] {
	routes: "POST /\(command)": {description: "A probe.", access: "public", handler: command}
}

for query in ["peek", "whoami", "scribble", "shelf", "events"] {
	routes: "GET /\(query)": {description: "A probe.", access: "public", handler: query}
}

routes: {
	"POST /mine/post": {description: "A probe.", access: "wallet", handler: "post"}
	"POST /mine/effect": {description: "A probe.", access: "wallet", handler: "effect"}
	"POST /mine/order": {description: "A probe.", access: "wallet", handler: "order"}
	"POST /mine/narrow": {description: "A probe.", access: "wallet", handler: "narrow"}
	"POST /ask": {description: "A probe.", access: "public", handler: "send", then: "answer"}
	"POST /calldata": {description: "A probe.", access: "public", handler: "calldata"}
	"POST /mine/game": {description: "A probe.", access: "wallet", handler: "mirror", grants: {field: "pass", subject: "game"}}
	"POST /mine/move": {description: "A probe.", access: "wallet", handler: "mirror", needs: {field: "pass", subject: "game"}}
	"POST /verbatim/{word}": {description: "A probe.", access: "public", handler: "mirror", verbatim: "body"}
	"POST /status": {description: "A probe.", access: "public", handler: "status", input: n!: int}
	"POST /links": {description: "A probe.", access: "public", handler: "mirror", links: ["url"]}
	"POST /paced": {description: "A probe.", access: "public", handler: "mirror", perMinute: 2}
	"POST /mine/paced": {description: "A probe.", access: "wallet", handler: "mirror", perMinute: 2}
	"POST /pause": {description: "A probe.", access: "operator", handler: "pause"}
	"POST /operator/effect": {description: "A probe.", access: "operator", handler: "effect"}
	"POST /operator/cancel": {description: "A probe.", access: "operator", handler: "cancel"}
	"POST /pause-unasked": {description: "A probe.", access: "public", handler: "pause"}
	"GET /mirror/{word}/{number}": {
		description: "A probe."
		access:      "public"
		handler:     "mirror"
		input: {word!: string, number!: int, flag?: bool}
	}
}
