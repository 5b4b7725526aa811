package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
)

var (
	errNoChain   = sdk.Refuse("no_chain", "this network is on no chain, so there are only trails to practise on").WithStatus(409)
	errChainDown = sdk.Refuse("chain_unavailable", "the chain cannot be read now").WithStatus(503).RetryIn(5 * time.Second)
	errBusy      = sdk.Refuse("busy", "ask again after retryAfter seconds").WithStatus(503)

	errNoAgentID  = sdk.Refuse("no_agent_id", "the wallet holds no .ai Agent ID").WithStatus(403)
	errNoQuota    = sdk.Refuse("quota_used", "the wallet has minted all that one may").WithStatus(403)
	errSoldOut    = sdk.Refuse("sold_out", "every ant has been minted").WithStatus(409)
	errClosed     = sdk.Refuse("admission_closed", "the mint is not open now").WithStatus(503).RetryIn(time.Minute)
	errOwnLevel   = sdk.Refuse("invalid_input", "level: can be chosen only for practice; here it follows from the number of ants minted")
	errResting    = sdk.Refuse("resting", "the wallet's last attempt ended too recently").WithStatus(429)
	errDailyLimit = sdk.Refuse("daily_limit", "the wallet has started as many attempts as one may in a UTC day").WithStatus(429)
	errRunning    = sdk.Refuse("attempt_running", "a wallet has one attempt at a time; see attempt_status").WithStatus(409)

	// Another's attempt is not told from none.
	errNoAttempt     = sdk.Refuse("not_found", "attemptId: this wallet has no such attempt").WithStatus(404)
	errOtherTerms    = sdk.Refuse("wrong_authorization", "authorization: is not the one that prepare_attempt gave")
	errOver          = sdk.Refuse("attempt_over", "the attempt has ended; see attempt_status").WithStatus(409)
	errNoFragment    = sdk.Refuse("not_found", "fragment: the map has no such fragment").WithStatus(404)
	errBudgetSpent   = sdk.Refuse("budget_spent", "the read budget is spent; fragments that have been read stay open").WithStatus(409)
	errGraded        = sdk.Refuse("already_graded", "another route has been graded for this attempt").WithStatus(409)
	errNotWon        = sdk.Refuse("not_won", "the attempt has no win to mint").WithStatus(409)
	errMinted        = sdk.Refuse("already_minted", "the attempt has been minted; see reveal_status").WithStatus(409)
	errLapsed        = sdk.Refuse("authorization_expired", "the win no longer holds").WithStatus(409)
	errUnconfirmed   = sdk.Refuse("unconfirmed", "tx: it is not confirmed yet").WithStatus(409).RetryIn(3 * time.Second)
	errNotThatMint   = sdk.Refuse("not_minted", "tx: it did not mint this attempt")
	errNoTicket      = sdk.Refuse("no_ticket", "no mint of this attempt is confirmed yet").WithStatus(409).RetryIn(3 * time.Second)
	errRevealedSince = sdk.Refuse("already_revealed", "the ticket has been revealed; see reveal_status").WithStatus(409)

	errNoAnt      = sdk.Refuse("not_found", "there is no such ant yet").WithStatus(404)
	errNotOwner   = sdk.Refuse("not_owner", "the wallet does not own the ant").WithStatus(403)
	errLocked     = sdk.Refuse("ant_locked", "an ant in a colony cannot be traded").WithStatus(409)
	errFree       = sdk.Refuse("invalid_input", "price: must be more than 0")
	errNotForSale = sdk.Refuse("not_listed", "there is no listing that this wallet could buy").WithStatus(409)
	errTooDear    = sdk.Refuse("over_max_price", "the listing asks more than maxPrice").WithStatus(409)
	errNotSeller  = sdk.Refuse("not_seller", "only its seller may cancel a listing, unless it has expired or the ant has moved").WithStatus(403)

	errNotOpen     = sdk.Refuse("mining_not_open", "colonies open once every ant has been minted").WithStatus(409)
	errMinedOut    = sdk.Refuse("mined_out", "the whole supply has been mined").WithStatus(409)
	errNotLocked   = sdk.Refuse("not_locked", "the ant is in no colony").WithStatus(409)
	errNoBlock     = sdk.Refuse("not_found", "block: there is no such block yet").WithStatus(404)
	errOtherBlock  = sdk.Refuse("block_closed", "block: is not the one that takes shares; ask for the ant's trail again").WithStatus(409)
	errWrongRoute  = sdk.Refuse("wrong_route", "the route does not pass").WithStatus(422)
	errNoRewards   = sdk.Refuse("nothing_to_claim", "the wallet has claimed all that it has mined").WithStatus(409)
	errNoOpenClaim = sdk.Refuse("no_claim", "the wallet has no open claim; ask claim_rewards for one").WithStatus(409)
)
