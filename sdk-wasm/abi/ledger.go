package abi

// Issuer is the account that new units of an asset come from. Its balance is minus the supply.
const Issuer = "issuer"

// Posting moves an amount between two accounts. An account is a lower-case
// wallet address, [Issuer], or a name of the protocol's choosing.
type Posting struct {
	Key    string `json:"key"` // unique for the life of the network
	Asset  string `json:"asset"`
	From   string `json:"from"`
	To     string `json:"to"`
	Amount string `json:"amount"` // positive decimal digits, in base units
}

// Denial says why the host did not make a posting or take an effect. Nothing has changed.
type Denial struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	RetryAt int64  `json:"retryAt,omitempty"` // Unix milliseconds at which a cap will have room
	Shared  bool   `json:"shared,omitempty"`  // that cap is on all wallets together
}

func (d *Denial) Error() string { return d.Message }

// Codes of a [Denial].
const (
	DeniedOverCap      = "over_cap"
	DeniedHeld         = "payment_held" // the network is paused or the wallet suspended
	DeniedNotAllowed   = "not_allowed"
	DeniedDuplicate    = "duplicate_key"
	DeniedInsufficient = "insufficient_funds"
)
