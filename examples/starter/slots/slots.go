// Package slots holds what the protocol and its rules pass between them.
package slots

type Work struct {
	Nth int64 `json:"nth"`
}

type Reward struct {
	Points int64 `json:"points"`
}
