// Package slots has what the protocol and the policy rule say to each other. policy.cue is the contract.
package slots

import "github.com/skephost/skep/sdk-wasm/wire"

// Decimals is how many places an amount of ERG has.
const Decimals = 9

// Request is the policy rule's input. The profile and the action may be any JSON.
type Request struct {
	Profile  wire.Raw `json:"profile,omitempty"`
	Action   wire.Raw `json:"proposed_action,omitempty"`
	KeyOrder KeyOrder `json:"key_order,omitzero"`
}

// KeyOrder keeps what is lost on the way to a rule, which gets each object with its keys sorted.
type KeyOrder struct {
	Profile []string `json:"profile,omitempty"`
	Action  []string `json:"proposed_action,omitempty"`
}

// Judgement is the policy rule's output.
type Judgement struct {
	Allowed   bool       `json:"allowed"`
	ProfileID *string    `json:"profile_id"`
	Reasons   []string   `json:"reasons"`
	Warnings  []string   `json:"warnings"`
	Action    Normalized `json:"normalized_action"`
}

// Normalized shows how an action was read. Its money is in JSON numbers, as published, so nothing is decided by it.
type Normalized struct {
	Network           *string      `json:"network"`
	Action            *string      `json:"action"`
	Amount            *wire.Number `json:"amount"`
	SpentToday        *wire.Number `json:"spent_today"`
	Fee               *wire.Number `json:"fee"`
	Recipient         *string      `json:"recipient"`
	Reserve           *string      `json:"reserve"`
	ExpiryHeightDelta *wire.Number `json:"expiry_height_delta"`
	TaskHash          *string      `json:"task_hash"`
	HumanConfirmed    bool         `json:"human_confirmed"`
	ReceiptExpected   bool         `json:"receipt_expected"`
}

// NeedsConfirmation is the one reason that a profile's owner can lift.
const NeedsConfirmation = "human_confirmation_required"

// The actions that a profile can allow.
const (
	Quote        = "quote"
	Simulate     = "simulate"
	Sign         = "sign_specific_transaction"
	Broadcast    = "broadcast_simulated_transaction"
	VerifyNote   = "verify_note"
	FetchReceipt = "fetch_receipt"
)

// Where a profile has its receipts kept.
const (
	LocalAndPublic = "local_plus_public_url"
	LocalOnly      = "local_only"
	PublicOnly     = "public_url_only"
)

// Distinct reports whether a profile's list repeats nothing.
func Distinct(list []string) bool {
	seen := make(map[string]bool, len(list))
	for _, item := range list {
		seen[item] = true
	}
	return len(seen) == len(list)
}
