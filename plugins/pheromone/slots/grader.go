package slots

// Answer is the grader's input.
type Answer struct {
	Terms
	Route []int  `json:"route"`
	Edges []Edge `json:"edges"`
}

// Grade is the grader's output.
type Grade struct {
	Passed bool   `json:"passed"`
	Cost   int64  `json:"cost,omitempty"`
	Reason string `json:"reason,omitempty"`
	Detail string `json:"detail,omitempty"`
}
