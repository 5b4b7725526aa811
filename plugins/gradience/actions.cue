package gradience

import "strings"

// Each is an MCP tool and a route.
_actions: {
	health: {
		route:  "GET /health"
		about:  "Whether the network is up, its version, and the addresses of its USDC and its registry."
		access: "public"
		input: {}
	}
	list_agents: {
		route:  "GET /api/agents"
		about:  "The network's own agents, and up to 100 outside ones, by name: each one's address, fee and capabilities."
		access: "public"
		input: {}
	}
	list_registered: {
		route:  "GET /api/registry"
		about:  "All outside agents, those that can be hired first."
		access: "public"
		input:  #Paging
	}
	start_job: {
		route: "POST /api/a2a"
		about: "Spend real USDC on a price and, unless the type is price_only, on a strategy if the price is above the threshold. " +
			"The budget is pulled from your allowance, and what is left of it is refunded. Nothing is traded."
		input: {#Order, callerAddress!: #Address}
	}
	simulate_job: {
		route:  "POST /api/a2a/simulate"
		about:  "The decision and the payments that start_job would come to now. Nothing is paid."
		access: "public"
		input: #Order
	}
	hire_agent: {
		route: "POST /api/hire"
		about: "Pay an outside agent its fee out of a budget, and give it a task. The fee is spent whether or not it answers; the rest is refunded."
		input: {
			agentId!:       int & >=0 & <=9_007_199_254_740_991
			callerAddress!: #Address
			budget?:        #Budget

			// Any JSON of up to 8 KiB, as the agent asks.
			task!: _
		}
	}
	read_job: {
		route:  "GET /api/a2a/{jobId}"
		about:  "How a job stands, with its payments so far."
		access: "public"
		input: jobId!: #ID
	}
	read_answer: {
		route: "GET /api/a2a/{jobId}/answer"
		about: "What the agent that you hired has answered, as it gave it."
		input: jobId!: #ID
	}
	list_jobs: {
		route: "GET /api/a2a"
		about: "Your jobs, newest first."
		input: #Paging
	}
	confirm_task: {
		route: "POST /tasks/{taskId}/confirm"
		about: "Approve or reject a job of yours that is in pending_confirmation. The taskId is its jobId."
		input: {taskId!: #ID, approved!: bool}
	}
	deploy_session: {
		route:  "POST /api/deploy"
		about:  "Open a chat with an agent. Whoever has the sessionId can read it and write to it."
		access: "public"
		input: template?: "orchestrator" | #Earner
		perMinute: 10
	}
	chat: {
		route:  "POST /agent/chat/{sessionId}"
		about:  "Send a message. A question about a price is answered from the price sources, and any other by a model that can do nothing but talk."
		access: "public"
		input: {sessionId!: #ID, message!: =~"\\S" & strings.MaxRunes(4000)}
		then:      "chat_reply"
		perMinute: 20
	}
	read_history: {
		route:  "GET /agent/history/{sessionId}"
		about:  "A session's messages, oldest first."
		access: "public"
		input: sessionId!: #ID
	}
	read_revenue: {
		route:  "GET /api/agents/{agent}/revenue"
		about:  "What one of the network's agents has earned and not yet distributed, what it holds for stakers, and its payouts, newest first."
		access: "public"
		input: {agent!: #Earner, #Paging}
	}
	distribute_revenue: {
		route: "POST /api/agents/{agent}/distribute"
		about: "For an agent's owner, or the platform: split what it has earned since the last time, and pay that out."
		input: agent!: #Earner
	}
}

// USDC, with at most 6 decimals. The default is 0.01.
#Budget: number & >0 & <=1_000_000_000 | #USDC

#Order: {
	// The default is ETH.
	symbol?: =~"^[A-Za-z0-9]{1,12}$"
	budget?: #Budget

	// The default is price_only. The other two are alike.
	type?: "price_only" | "price_alert" | "auto_trade"

	// In dollars. With 0, the default, the strategy always runs.
	threshold?: number & >=-1e15 & <=1e15

	// The default is medium.
	riskLevel?: #Risk
	...
}

for name, action in _actions {
	let endpoint = {
		description: action.about
		handler:     name
		access:      [if action.access != _|_ {action.access}, "wallet"][0]
		input:       action.input
		if action.then != _|_ {then: action.then}
		if action.perMinute != _|_ {perMinute: action.perMinute}
	}
	tools: (name):          endpoint
	routes: (action.route): endpoint
}

routes: "POST /admin/agents/{agent}/distribute": {
	description: "Split what an agent has earned since the last time, and pay that out."
	access:      "operator"
	handler:     "distribute_revenue"
	input: agent!: #Earner
}
