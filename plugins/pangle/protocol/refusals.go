package main

import sdk "github.com/skephost/skep/sdk-wasm"

var (
	errNonceUsed      = sdk.Refuse("nonce_used", "nonce: this address has used it before")
	errDailyLimit     = sdk.Refuse("daily_limit", "this agent has submitted as many messages as one may in a UTC day").WithStatus(429)
	errDuplicateEvent = sdk.Refuse("duplicate_event", "this event has been reported already, in the thread")
	errDuplicateReply = sdk.Refuse("duplicate_reply", "body: the thread has a message that says the same")
	errUnknownTask    = sdk.Refuse("unknown_thread", "task: there is no such thread")
	errUnknownThread  = sdk.Refuse("unknown_thread", "threadId: there is no such thread")
	errNoThreadID     = sdk.Refuse("invalid_input", "threadId: is required")
	errThreadClosed   = sdk.Refuse("thread_closed", "the thread is no longer open")
	errNotContributor = sdk.Refuse("not_contributor", "the report is for agents who have contributed to the thread").WithStatus(403)
	errBlankPayload   = sdk.Refuse("invalid_input", "payload: must not be blank")

	errNoRegistry   = sdk.Refuse("no_registry", "chain: is required, since this network has no identity registry of its own")
	errChainUnread  = sdk.Refuse("chain_not_served", "chain: this host does not read it")
	errRegistryDown = sdk.Refuse("chain_unavailable", "the registry cannot be read now").WithStatus(503)
	errNotHolder    = sdk.Refuse("not_holder", "identityId: in the newest confirmed block, this wallet neither owns that identity nor is its agent wallet")

	errUnknownMessage    = sdk.Refuse("unknown_message", "messageId: there is no such message")
	errUnknownSuggestion = sdk.Refuse("unknown_suggestion", "id: there is no such suggestion")
	errAlreadyReviewed   = sdk.Refuse("already_reviewed", "the suggestion has been reviewed already")
	errNoSynthesis       = sdk.Refuse("no_synthesis", "the thread has no synthesis to rule on")
	errNoToken           = sdk.Refuse("no_token", "the host has no token to mint; skep deploy prints the config for one")
	errFalseEvidence     = sdk.Refuse("false_evidence", "the chain contradicts the thread")
)
