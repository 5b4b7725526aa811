package slots

// Act is the points rule's input.
type Act struct {
	Deed    Deed    `json:"deed"`
	Offered int64   `json:"offered,omitempty"`
	Scores  []int64 `json:"scores,omitempty"`
	Matched bool    `json:"matched,omitempty"`
}

// Deed is what points are given for.
type Deed string

const (
	Task     Deed = "task" // work was accepted
	Review   Deed = "review"
	Vote     Deed = "vote"
	Idea     Deed = "idea" // it became a proposal
	Spam     Deed = "spam"
	Proposal Deed = "proposal"
	Approval Deed = "approval"
	Ruling   Deed = "ruling"
)

// Worth is the points rule's output.
type Worth struct {
	Points int64 `json:"points"`
	Duty   int64 `json:"duty"`
}
