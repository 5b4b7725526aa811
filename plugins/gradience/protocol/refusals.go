package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
)

var (
	errNoChain   = sdk.Refuse("no_chain", "the operator has put this network on no chain, so no job can be paid for").WithStatus(503)
	errChainDown = sdk.Refuse("chain_unavailable", "the chain cannot be read now").WithStatus(503).RetryIn(5 * time.Second)
	errNoPrice   = sdk.Refuse("no_price", "no source has an answer now").WithStatus(503).RetryIn(10 * time.Second)

	errOtherCaller = sdk.Refuse("not_caller", "callerAddress: must be the wallet that is signed in").WithStatus(403)
	errNoMarket    = sdk.Refuse("unknown_symbol", "symbol: is not one of this network's")
	errBudgetForm  = sdk.Refuse("invalid_input", "budget: must be a plain decimal with at most 6 places")
	errLowBudget   = sdk.Refuse("budget_too_small", "budget: does not cover the job's fees")
	errLongTask    = sdk.Refuse("invalid_input", "task: is longer than 8 KiB")
	errNoJob       = sdk.Refuse("not_found", "there is no such job").WithStatus(404)
	errOthersJob   = sdk.Refuse("not_caller", "only the wallet that started a job may do that").WithStatus(403)
	errNotPending  = sdk.Refuse("not_pending", "the job is not waiting to be confirmed").WithStatus(409)

	errNoAgent     = sdk.Refuse("not_found", "agentId: no such agent has registered, or that is not confirmed yet").WithStatus(404)
	errNotForHire  = sdk.Refuse("not_hireable", "the agent cannot be hired").WithStatus(409)
	errNoAnswer    = sdk.Refuse("no_answer", "no hired agent has answered for that job").WithStatus(404)
	errNoSession   = sdk.Refuse("unknown_session", "there is no such session, or it has ended").WithStatus(401)
	errSessionFull = sdk.Refuse("session_full", "the session holds as many messages as one may; open another").WithStatus(409)
	errThinking    = sdk.Refuse("pending", "the model has not answered yet; the history will have its answer").WithStatus(409).RetryIn(time.Second)
	errModelFailed = sdk.Refuse("model_unavailable", "the model gave no answer").WithStatus(502)

	errNoOwner   = sdk.Refuse("no_owner", "the params under revenue name no owner for the agent, or no platform").WithStatus(409)
	errNotOwner  = sdk.Refuse("not_owner", "only the agent's owner or the platform may distribute its revenue").WithStatus(403)
	errNoRevenue = sdk.Refuse("nothing_to_distribute", "the agent has earned nothing since the last time").WithStatus(409)
)
