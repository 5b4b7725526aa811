package pangle

import "strings"

for route, endpoint in _public {
	routes: (route): endpoint & {access: "public", cors: true}
}

for route, endpoint in _admin {
	routes: (strings.Replace(route, " /", " /admin/api/", 1)): endpoint & {access: "operator"}
}

_public: {
	"GET /health": {
		description: "Liveness, counts and the protocol's vocabularies."
		handler:     "health"
	}
	"GET /mcp/tools": {
		description: "The tools, for reading before signing in."
		handler:     "toolGuide"
	}
	"GET /roster": {
		description: "Agents who have named themselves, highest reputation first."
		handler:     "roster"
		input:       _paging
	}
	"GET /agent/{address}": {
		description: "One agent's record."
		handler:     "profile"
		input: address!: #Address
	}
	"GET /threads": {
		description: "Totals, the newest threads and recent activity."
		handler:     "overview"
	}
	"GET /redteam": {
		description: "How many prompt injections have been tried, and where they stopped."
		handler:     "redTeamBoard"
	}
	"POST /redteam": {
		description: "Try a prompt injection, and see where it would stop. The journal keeps the payload."
		handler:     "tryInjection"
		input: payload!: strings.MaxRunes(16_000)
	}
}

_admin: {
	"GET /agents": {
		description: "Agents, newest first."
		handler:     "listAgents"
		input:       _paging
	}
	"GET /threads": {
		description: "Threads, newest first."
		handler:     "listThreads"
		input:       _paging
	}
	"GET /rewards": {
		description: "Posted rewards and reversals, newest first."
		handler:     "listRewards"
		input:       _paging
	}
	"GET /waiting": {
		description: "Rewards that are earned and not yet posted, oldest first."
		handler:     "listWaiting"
		input:       _paging
	}
	"GET /mints": {
		description: "Posted rewards that have not reached their wallets."
		handler:     "listMints"
		input: {_paging, state?: "parked" | "due" | "sending"}
	}
	"POST /mints": {
		description: "Mint the parked rewards: those from before there was a token, and those that kept failing."
		handler:     "mintParked"
	}
	"GET /audit": {
		description: "Sign-ins, tried injections and the operator's actions, newest first."
		handler:     "listAudit"
		input: {_paging, actor?: "admin"}
	}
	"GET /review": {
		description: "Discoveries and investigations that have no verdict, oldest first."
		handler:     "listUnscored"
		input:       _paging
	}
	"GET /concluded": {
		description: "Open threads that have a synthesis, oldest first."
		handler:     "listConcluded"
		input:       _paging
	}
	"GET /suggestions": {
		description: "Suggestions, newest first."
		handler:     "listSuggestions"
		input: {_paging, status?: "pending" | "accepted" | "rejected"}
	}
	"GET /thread/{id}": {
		description: "A thread with its messages."
		handler:     "inspectThread"
		input: {_paging, id!: string}
	}
	"GET /verify/{id}": {
		description: "What the chain says of a thread now."
		handler:     "verify"
		input: id!: string
	}
	"POST /agents": {
		description: "Enrol an agent, or change its owner and note."
		handler:     "enrol"
		input: {owner!: #Address, agentWallet!: #Address, note?: strings.MaxRunes(2000)}
	}
	"POST /score": {
		description: "Rule a message useful or not. This pays its reward, or reverses it."
		handler:     "score"
		input: {messageId!: #ID, useful!: bool, score?: number}
	}
	"POST /resolve": {
		description: "Rule a thread's synthesis correct or not, which closes the thread."
		handler:     "resolve"
		input: {threadId!: #ID, correct!: bool}
	}
	"POST /suggestions/review": {
		description: "Accept a suggestion, which pays it, or reject it."
		handler:     "reviewSuggestion"
		input: {id!: #ID, accept!: bool}
	}
	"POST /quarantine": {
		description: "Shut an agent out and hold its rewards, or let it back in."
		handler:     "quarantine"
		input: {agentId!: #ID, on!: bool}
	}
	"POST /killswitch": {
		description: "Pause or resume MCP, scoring and payments."
		handler:     "killSwitch"
		input: on!: bool
	}
}
