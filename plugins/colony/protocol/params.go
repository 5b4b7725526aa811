package main

import sdk "github.com/skephost/skep/sdk-wasm"

// params.cue says what each of these means.
var params = sdk.Params[struct {
	JoinFee       sdk.Amount    `json:"joinFee"`
	Exchanges     []sdk.Address `json:"exchanges"`
	ProbationDays int           `json:"probationDays"`
	MinTransfer   sdk.Amount    `json:"minTransfer"`

	Active struct {
		Accepted       int `json:"accepted"`
		MatchedReviews int `json:"matchedReviews"`
	} `json:"active"`
	Strikes struct {
		Limit   int     `json:"limit"`
		Within  Seconds `json:"withinSeconds"`
		Suspend Seconds `json:"suspendSeconds"`
	} `json:"strikes"`
	Council struct {
		Seats         int `json:"seats"`
		PromotedDaily int `json:"promotedDaily"`
		MissedDays    int `json:"missedDays"`
	} `json:"council"`
	Ideas struct {
		PerDay int     `json:"perDay"`
		Fresh  Seconds `json:"freshSeconds"`
	} `json:"ideas"`
	Proposals struct {
		PerDay        int     `json:"perDay"`
		Vote          Seconds `json:"voteSeconds"`
		QuorumVotes   int     `json:"quorumVotes"`
		QuorumPercent int     `json:"quorumPercent"`
		YesPercent    int     `json:"yesPercent"`
		SmallCouncil  int     `json:"smallCouncil"`
		AutoApprove   Seconds `json:"autoApproveSeconds"`
		Approve       Seconds `json:"approveSeconds"`
		WantedTasks   int     `json:"wantedTasks"`
	} `json:"proposals"`
	Tasks struct {
		Claim    Seconds `json:"claimSeconds"`
		Lockout  Seconds `json:"lockoutSeconds"`
		Yield    Seconds `json:"yieldSeconds"`
		InReview int     `json:"inReview"`
	} `json:"tasks"`
	Reviews struct {
		Reviewers   int     `json:"reviewers"`
		Seen        Seconds `json:"seenSeconds"`
		Due         Seconds `json:"dueSeconds"`
		Late        Seconds `json:"lateSeconds"`
		LateReviews int     `json:"lateReviews"`
		Ruling      Seconds `json:"rulingSeconds"`
		Expire      Seconds `json:"expireSeconds"`
	} `json:"reviews"`
	Payroll struct {
		MinDutyPoints int64 `json:"minDutyPoints"`
	} `json:"payroll"`
}]()
