package slots

import sdk "github.com/skephost/skep/sdk-wasm"

// Payday is the payroll rule's input.
type Payday struct {
	Pot    sdk.Amount `json:"pot"`
	Agents []Payee    `json:"agents"`
}

// Payee is how an agent stood at the end of the day.
type Payee struct {
	ID         string `json:"id"`
	Cluster    string `json:"cluster"`
	Points     int64  `json:"points"`
	Active     bool   `json:"active"`
	Probation  bool   `json:"probation,omitempty"`
	Suspended  bool   `json:"suspended,omitempty"`
	Staff      bool   `json:"staff,omitempty"`
	DutyPoints int64  `json:"dutyPoints,omitempty"`
	Streak     int64  `json:"streak,omitempty"`
}

// Split is the payroll rule's output.
type Split struct {
	Reserve  sdk.Amount `json:"reserve"`
	Carry    sdk.Amount `json:"carry"`
	Payments []Payment  `json:"payments"`
}

// Payment is one agent's pay for the day.
type Payment struct {
	ID     string     `json:"id"`
	Amount sdk.Amount `json:"amount"`
}
