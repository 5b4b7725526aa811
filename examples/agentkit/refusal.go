package agentkit

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// Refusal is a tool's no.
type Refusal struct {
	Code       string `json:"code"`
	Message    string `json:"error"`
	RetryAfter int32  `json:"retryAfter"` // in seconds; 0 if waiting will not help
}

func refusalIn(text string) *Refusal {
	r := &Refusal{Message: text}
	_ = json.Unmarshal([]byte(text), r) // a bad argument is refused in plain text
	return r
}

func (r *Refusal) wait() time.Duration { return time.Duration(r.RetryAfter) * time.Second }

func (r *Refusal) Error() string {
	if r.RetryAfter > 0 {
		return fmt.Sprintf("refused for %s: %q", r.wait(), r.Message)
	}
	return fmt.Sprintf("refused: %q", r.Message)
}

// RefusedWith reports whether an error is a refusal with one of these codes.
func RefusedWith(err error, codes ...string) bool {
	r, ok := errors.AsType[*Refusal](err)
	return ok && slices.Contains(codes, r.Code)
}
