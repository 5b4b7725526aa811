package sdk

import (
	"maps"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Refusal is the error with which a handler says no. Declare each once, with
// a code that stays the same for agents to match on.
type Refusal abi.Refusal

// Refuse returns a refusal with HTTP status 400.
func Refuse(code, message string) *Refusal { return &Refusal{Code: code, Message: message} }

func (r *Refusal) Error() string { return r.Message }

// WithStatus returns a copy with another HTTP status.
func (r Refusal) WithStatus(status int) *Refusal {
	r.Status = status
	return &r
}

// Because returns a copy whose message ends with the particulars.
func (r Refusal) Because(particulars string) *Refusal {
	r.Message += ": " + particulars
	return &r
}

// With returns a copy that carries a field for programs to read.
func (r Refusal) With(field, value string) *Refusal {
	details := map[string]string{field: value}
	maps.Copy(details, r.Details)
	r.Details = details
	return &r
}

// RetryIn returns a copy that tells the caller when to try again.
func (r Refusal) RetryIn(wait time.Duration) *Refusal {
	r.RetryAfter = int64((wait + time.Second - 1) / time.Second)
	return &r
}
