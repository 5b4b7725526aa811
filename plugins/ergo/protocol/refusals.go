package main

import sdk "github.com/skephost/skep/sdk-wasm"

var (
	errTooLarge = sdk.Refuse("too_large", "a policy check may be 64 KiB at most").WithStatus(413)

	errNoProfile    = sdk.Refuse("not_found", "profile: none with this id names this wallet").WithStatus(404)
	errNoFlow       = sdk.Refuse("not_found", "flow: none with this id is this wallet's").WithStatus(404)
	errNoReceipt    = sdk.Refuse("not_found", "receiptId: there is no such public receipt").WithStatus(404)
	errNotOwner     = sdk.Refuse("not_owner", "only the profile's owner may do this").WithStatus(403)
	errNotAgent     = sdk.Refuse("not_agent", "only an agent pays, and an owner is none").WithStatus(403)
	errManyProfiles = sdk.Refuse("too_many_profiles", "this wallet owns as many profiles as one may; replace one").WithStatus(409)

	errWrongStage     = sdk.Refuse("wrong_stage", "no stage can be skipped or repeated, and the next is").WithStatus(409)
	errUnconfirmed    = sdk.Refuse("awaiting_confirmation", "the profile's owner has yet to confirm this payment").WithStatus(409)
	errNotWaiting     = sdk.Refuse("not_awaiting_confirmation", "the flow is not waiting for its owner").WithStatus(409)
	errFlowEnded      = sdk.Refuse("flow_ended", "the flow is over").WithStatus(409)
	errProfileChanged = sdk.Refuse("profile_changed", "the owner has replaced the profile; abandon this flow and begin another").WithStatus(409)
	errNotAllowed     = sdk.Refuse("action_not_allowed_by_policy", "the profile's allowed_actions lack one that this stage needs").WithStatus(403)
	errOtherTx        = sdk.Refuse("not_the_simulated_transaction", "txId: is not the id of the simulated transaction").WithStatus(409)
	errTxTaken        = sdk.Refuse("transaction_taken", "this transaction has paid for something else").WithStatus(409)
	errNotePaid       = sdk.Refuse("already_verified", "the Note is verified; all that is left is to retain its receipt").WithStatus(409)

	errNoSeller     = sdk.Refuse("not_configured", "the operator has yet to set the seller's params").WithStatus(503)
	errFree         = sdk.Refuse("nothing_to_pay", "question: it is not one that costs money").WithStatus(409)
	errNoQuote      = sdk.Refuse("unknown_quote", "quoteId: no such quote was issued, or it expired over a day ago")
	errQuoteExpired = sdk.Refuse("quote_expired", "the quote has expired").WithStatus(410)
	errQuoteTaken   = sdk.Refuse("quote_taken", "the quote is paid, or is being paid in a flow").WithStatus(409)

	errNoSource  = sdk.Refuse("not_configured", "the operator has yet to give the host a node or an explorer").WithStatus(503)
	errChainDown = sdk.Refuse("chain_unavailable", "the chain cannot be read now").WithStatus(503)
)

// The checks of a Note, in their order. All but the last three are the published ones.
var (
	errNoteShape    = failed(402, "INVALID_PAYMENT_SHAPE", "a Note has 32 bytes in R4, a height in R5 and 32 bytes in R6")
	errRecipient    = failed(402, "RECIPIENT_MISMATCH", "the Note is not at the quote's receiverAddress")
	errNoNote       = failed(402, "NOTE_NOT_FOUND", "the chain has no such box")
	errNoteExpired  = failed(402, "NOTE_EXPIRED", "the chain has reached the height in R5")
	errReserve      = failed(402, "RESERVE_MISMATCH", "R4 is not the quote's reserveBoxId")
	errNoTaskHash   = failed(402, "TASK_HASH_MISSING", "the Note has no R6")
	errTaskHash     = failed(402, "TASK_HASH_MISMATCH", "the quote's taskHash is another")
	errCurrency     = failed(402, "CURRENCY_MISMATCH", "a Note holds only ERG")
	errTooLittle    = failed(402, "INSUFFICIENT_VALUE", "the Note holds less than the price")
	errNoteAccepted = failed(402, "NOTE_ALREADY_ACCEPTED", "a Note pays once")
	errNoteInFlow   = failed(402, "NOTE_BELONGS_TO_A_FLOW", "only the flow that made this Note can show it")
	errNoteSpent    = failed(402, "NOTE_SPENT", "the box has been spent")
)

// What else a simulated transaction is held to.
var (
	errNotOneNote    = failed(422, "NOT_ONE_NOTE", "exactly one output has registers, and it is the Note")
	errTooMuch       = failed(422, "EXCESS_VALUE", "the Note holds more than the price")
	errExpiry        = failed(422, "EXPIRY_MISMATCH", "R5 is not the Note's creationHeight plus the blocks of the deadline")
	errRegisters     = failed(422, "UNKNOWN_REGISTERS", "past R6, a Note may have only a public key in R7")
	errHeight        = failed(422, "HEIGHT_MISMATCH", "an output's creationHeight is far from the chain's")
	errFee           = failed(422, "FEE_MISMATCH", "the miner does not get exactly the action's fee, and no token")
	errForeignInput  = failed(422, "FOREIGN_INPUT", "a box is spent that is at none of the profile's payerAddresses")
	errForeignOutput = failed(422, "FOREIGN_OUTPUT", "change goes to none of the profile's payerAddresses")
	errUnbalanced    = failed(422, "UNBALANCED", "the ERG and tokens that come out are not those that go in")
)

// failed starts its message with the code, where published clients look for it.
func failed(status int, code, message string) *sdk.Refusal {
	return sdk.Refuse(code, code+": "+message).WithStatus(status)
}

func invalid(field, problem string) *sdk.Refusal {
	return sdk.Refuse("invalid_input", field+": "+problem)
}
