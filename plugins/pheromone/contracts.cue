package pheromone

_owner: "{wallet:main}"

// The host's wallet deploys them, and is at first their owner, their verifier and their keeper.
contracts: {
	usdt: {description: "What ants are sold for, with 18 decimals.", standIn: true, artifact: "standins/PlainToken", arguments: [18]}
	registry: {description: "The registry of .ai Agent IDs.", standIn: true, artifact: "standins/HandleRegistry"}
	gate: {description: "Says whether a wallet holds an Agent ID.", artifact: "contracts/AgentGate.json", arguments: ["{contract:registry}"]}
	renderer: {description: "Draws an ant.", artifact: "contracts/AntRenderer.json"}
	ants: {description: "The collection.", artifact: "contracts/Ants.json", arguments: ["{contract:renderer}", _owner]}
	mint: {
		description: "Gives a ticket for a MintAuthorization."
		artifact:    "contracts/Mint.json"
		arguments: ["{contract:ants}", "{contract:gate}", "{wallet:main}", _owner]
		then: [{contract: "ants", method: "setFirstMint(address)", arguments: ["{contract:mint}"]}]
	}
	market: {description: "Sells ants for USDT.", artifact: "contracts/Market.json", arguments: ["{contract:ants}", "{contract:usdt}", _owner]}
	colonies: {
		description: "Locks ants for mining, and keeps them off the market meanwhile."
		artifact:    "contracts/Colonies.json"
		arguments: ["{contract:ants}", "{contract:market}", _owner]
		then: [{contract: "market", method: "setTradeGate(address)", arguments: ["{contract:colonies}"]}]
	}
	token: {description: "What is mined.", artifact: "contracts/MiningToken.json", arguments: ["{wallet:main}", _owner]}
}

for name, declared in {
	ants: [
		"MintSet(address indexed mint)",
		"Committed(uint256 indexed ticket, address indexed wallet)",
		"Revealed(uint256 indexed ticket, address indexed wallet, uint256 indexed tokenId)",
		"Transfer(address indexed from, address indexed to, uint256 indexed tokenId)",
		"Approval(address indexed owner, address indexed operator, uint256 indexed tokenId)",
		"ApprovalForAll(address indexed owner, address indexed operator, bool approved)",
	]
	mint: [
		"Switched(bool paused, bool admission, address verifier, address guardian, address keeper)",
		"Minted(bytes32 indexed attempt, address indexed wallet, uint256 indexed ticket)",
	]
	market: [
		"Listed(uint256 indexed tokenId, address indexed seller, uint256 price, uint256 expiry, uint256 transferCount)",
		"Sold(uint256 indexed tokenId, address indexed seller, address indexed buyer, uint256 price)",
		"Cancelled(uint256 indexed tokenId, address indexed seller)",
	]
	colonies: [
		"OpenedEarly()",
		"Locked(uint256 indexed tokenId, address indexed owner, uint256 indexed colony, uint256 transferCount)",
		"Unlocked(uint256 indexed tokenId)",
	]
	token: ["Claimed(address indexed wallet, uint256 amount, uint256 total)"]
} {
	watchers: (name): {contract: name, events: declared}
}
