// The points rule says what a deed earns.
package main

import (
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(worth) }
func main() {}

type params struct {
	Points struct {
		Idea          int64 `json:"idea"`
		Spam          int64 `json:"spam"`
		MatchedReview int64 `json:"matchedReview"`
		Vote          int64 `json:"vote"`
		Duty          struct {
			Proposal int64 `json:"proposal"`
			Approval int64 `json:"approval"`
			Ruling   int64 `json:"ruling"`
		} `json:"duty"`
	} `json:"points"`
}

func worth(p *params, act *slots.Act) (worth slots.Worth) {
	switch table := p.Points; act.Deed {
	case slots.Task:
		worth.Points = act.Offered
	case slots.Review:
		if act.Matched {
			worth.Points = table.MatchedReview
		}
	case slots.Vote:
		worth.Points = table.Vote
	case slots.Idea:
		worth.Points = table.Idea
	case slots.Spam:
		worth.Points = table.Spam
	case slots.Proposal:
		worth.Duty = table.Duty.Proposal
	case slots.Approval:
		worth.Duty = table.Duty.Approval
	case slots.Ruling:
		worth.Duty = table.Duty.Ruling
	}
	return worth
}
