package slots

import sdk "github.com/skephost/skep/sdk-wasm"

// Tally is the mining rule's input.
type Tally struct {
	Seed    string     `json:"seed"`
	Reward  sdk.Amount `json:"reward"`
	Members []Member   `json:"members"`
}

// Member is one wallet's work for one colony in a block.
type Member struct {
	Wallet sdk.Address `json:"wallet"`
	Colony int64       `json:"colony"`
	Shares int64       `json:"shares"`
}

// Draw is the mining rule's output.
type Draw struct {
	Colony   int64     `json:"colony"`
	Payments []Payment `json:"payments"`
}

// Payment is one wallet's part of the reward.
type Payment struct {
	Wallet sdk.Address `json:"wallet"`
	Amount sdk.Amount  `json:"amount"`
}
