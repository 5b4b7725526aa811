package scenarios

import "strings"

// Bob's agent is number 1, and costs 0.002 USDC.

_endpoint: "https://sentiment.example"
_listed: _onChain & {charter: services: sentiment: {url: _endpoint, posts: [{window: "24h", total: *"100" | string}]}}
_noWallet: "0x0000000000000000000000000000000000000000"

_entry: {
	_id:     *"1" | string
	_wallet: *"$bob" | string
	_name:   *"sentiment" | string
	_uri:    *"\(_endpoint)/metadata.json" | string
	facts: "X Layer": reads: [{
		address: "${contract.registry}", method: "getAgent(uint256) returns (address, string, string, bytes32[])", args: [_id], results: [_wallet, _name, _uri, []]
	}]
}
_registration: {
	_id:     *"1" | string
	watcher: "registrations"
	events: [{name: "AgentRegistered", args: {agentId: _id, wallet: "$bob", name: "whatever"}}]
}
_walletChange: {
	watcher: "registrations"
	events: [{name: "MetadataSet", args: {agentId: "1", indexedMetadataKey: "0x" + strings.Repeat("0", 64), metadataKey: "agentWallet", metadataValue: "0x"}}]
}
_metadata: {
	_fields: {...}
	services: sentiment: "/metadata.json": _fields & {
		name: *"sentiment" | string, endpoint: *_endpoint | string, capabilities: ["sentiment_analysis"]
		pricing: {perCall: *"0.002" | string, currency: *"USDC" | string}
	}
}
_registered: [_funds, _metadata, _entry, _registration]
_impostorRegisters: [_entry & {_id: "2", _wallet: "$mallory"}, _registration & {_id: "2"}]

_offer: {as: "alice", route: "POST /api/hire", input: {callerAddress: "$alice", agentId: *1 | int, task: *{text: "Up only."} | _}}
_hire: _offer & {keep: job: "jobId"}
_turnedDown: _offer & {refused: "not_hireable"}
_hireFee: effect: {key: "${job}/hire", kind: "pay", wallet: *"$bob" | string, tokens: "0.002"}
_hired: [_hire, _collected, _hireFee & _done]
_task: effect: {kind: "post", service: "sentiment", path: "/task"}
_answer: {as: "alice", route: "GET /api/a2a/{jobId}/answer", input: jobId: "$job"}
_agents: tool: "list_agents"

scenarios: "an outside agent is paid, and then given its task": _listed & {_story: [
	_registered,
	_agents & {want: sentiment: {agentId: 1, address: "$bob", fee: "0.002 USDC", capabilities: ["sentiment_analysis"], hireable: true}},
	{as: "alice", tool: "hire_agent", input: {callerAddress: "$alice", agentId: 1, task: "Up only."}, keep: job: "jobId"},
	_collected, _hireFee & _done,
	_job & {keep: tx: "result.payments.1.txHash"},
	_task & {effect: body: {jobId: "$job", task: "Up only.", txHash: "$tx"}, status: 200, body: result: "bullish"},
	_refunded & {_usdc: "0.008"},
	_job & {want: {status: "completed", result: {agentId: 1, totalSpent: "0.0020"}}},
	_answer & {want: result: "bullish"},
	{as: "bob", tool: "read_answer", input: jobId: "$job", refused: "not_caller"},
	_offer & {input: budget: 0.001999, refused: "budget_too_small"},
	_offer & {as: "alice", input: agentId: 2, refused: "not_found"},
	_offer & {input: task: strings.Repeat("a", 8192), refused: "invalid_input"},
	{as: "mallory", tool: "hire_agent", input: {callerAddress: "$alice", agentId: 1, task: 0}, refused: "not_caller"},
]}

scenarios: "an agent whose endpoint the charter lacks is listed, and not hired": _onChain & {_story: [
	_funds, _binanceIsUp, _entry, _registration,
	_entry & {_id: "2", _uri: "binance/metadata.json"}, _registration & {_id: "2"},
	for call in [{route: "GET /api/registry"}, {tool: "list_registered"}] {call & {want: agents: [for id in [1, 2] {
		agentId: id, hireable: false, obstacle: "the charter does not list its endpoint, with posts; that is its metadataURI without /metadata.json"
	}]}},
	_turnedDown, _nothingWaits,
]}

scenarios: "an agent whose metadata is missing or unsound is not hired": _listed & {_story: [
	_registered,
	for unsound in [{name: "other"}, {endpoint: "https://other.example"}, {address: "$carol"}, {pricing: currency: "OKB"}, {pricing: perCall: "-1"}] {[
		_metadata & {_fields: unsound}, _turnedDown,
	]},
	{services: sentiment: "/metadata.json": "unreachable"}, _turnedDown,
	_walletChange, _agents & {want: sentiment: hireable: false},
	_metadata, {wait: "5s"}, _agents & {want: sentiment: hireable: true},
]}

scenarios: "a stranger is not paid for registering another's endpoint": _listed & {_story: [
	_registered, _impostorRegisters,
	_turnedDown & {input: agentId: 2},
	_entry & {_wallet: _noWallet}, _walletChange,
	_turnedDown & {input: agentId: 2},
	_entry, _metadata & {_fields: address: "$bob"},
	_turnedDown & {input: agentId: 2},
	_hired,
]}

scenarios: "an impostor takes no agent's name": _onChain & {_story: [
	_entry, _registration, _impostorRegisters,
	_entry & {_id: "3", _wallet: "$mallory", _name: "orchestrator"}, _registration & {_id: "3"},
	_agents & {want: {
		sentiment: address:        "$bob"
		"sentiment#2": address:    "$mallory"
		orchestrator: address:     "${host.orchestrator}"
		"orchestrator#3": address: "$mallory"
	}},
]}

scenarios: "a hire pays the wallet that the agent has when it starts": _listed & {_story: [
	_registered,
	_entry & {_wallet: "$carol"}, _hire,
	_entry & {_wallet: "$mallory"}, _walletChange,
	_agents & {want: sentiment: address: "$mallory"},
	_collected, _hireFee & _done & {effect: wallet: "$carol"},
	_entry & {_wallet: _noWallet}, _turnedDown,
]}

scenarios: "an agent that answers badly keeps one fee, and the rest is refunded": _listed & {_story: [
	_registered,
	for answers in [
		[for i in [0, 1, 2] {[_task & {status: 500}, _retry[i]]}],
		for bad in ["Sure!", {}, {result: strings.Repeat("a", 65536)}] {_task & {status: 200, body: bad}},
	] {[
		_hired, answers, _refunded & {_usdc: "0.008"},
		_job & {want: {status: "failed", result: payments: length: 3}},
		_answer & {refused: "no_answer"},
	]},
	{balances: USDC: "bob/settled": "0.008"},
]}

scenarios: "an answer that is nested to the limit holds up no refund": _listed & {_story: [
	_registered, _hired,
	_task & {status: 200, body: #"{"result":\#(strings.Repeat("[", 63))\#(strings.Repeat("]", 63))}"#},
	_refunded & {_usdc: "0.008"},
	_answer & {want: result: length: 1},
]}

scenarios: "a fee that cannot reach the agent goes back to the caller": _listed & {_story: [
	_registered, _hire, _collected,
	for i in [0, 1, 2] {[_hireFee & _reverted, _retry[i]]},
	_refunded & {_usdc: "0.01"},
	{balances: USDC: {bob: "0", "bob/settled": "0"}},
]}

scenarios: "an agent that has been paid is asked once its cap has room": _listed & {
	charter: services: sentiment: posts: [{total: "1"}]
	let answered = [_task & {status: 200, body: result: 1}, _refunded & {_usdc: "0.008"}]
	_story: [_registered, _hired, answered, _hired, _nothingWaits, {wait: "25h"}, answered, _job & {want: status: "completed"}]
}

scenarios: "an agent that could not be sent its task is not paid": _onChain & {
	charter: services: sentiment: url: _endpoint
	_story: [_registered, _turnedDown, _nothingWaits]
}
