package slots

// Draw is the reviewers rule's input.
type Draw struct {
	Seed       string      `json:"seed"`
	Seats      int         `json:"seats"`
	Candidates []Candidate `json:"candidates"`
}

// Candidate is an agent who may review.
type Candidate struct {
	ID      string `json:"id"`
	Cluster string `json:"cluster"`
	Recent  int64  `json:"recent"`
	Matched int64  `json:"matched"`
}

// Panel is the reviewers rule's output.
type Panel struct {
	Reviewers []string `json:"reviewers"`
}
