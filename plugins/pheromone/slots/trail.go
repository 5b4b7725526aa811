package slots

// FragmentNodes is how many nodes a fragment has: node n lies in fragment n/64.
const FragmentNodes = 64

// Order is the trail rule's input.
type Order struct {
	Seed   string `json:"seed"`
	Level  int    `json:"level,omitempty"`
	Small  bool   `json:"small,omitempty"`
	Packed bool   `json:"packed,omitempty"`
}

// Map is the trail rule's output.
type Map struct {
	Terms
	Limits
	Fragments []Fragment `json:"fragments"`
}

// Terms is what a route must keep to.
type Terms struct {
	Nest      int      `json:"nest"`
	Waypoints []int    `json:"waypoints"`
	Forbidden []string `json:"forbidden"`
	MaxCost   int64    `json:"maxCost"`
}

// Limits is what an agent has to find one with.
type Limits struct {
	ReadBudget int   `json:"readBudget"`
	Seconds    int64 `json:"seconds"`
}

// Fragment is the edges that leave 64 nodes, either spelt out or packed.
type Fragment struct {
	ID     int     `json:"id"`
	Edges  []Edge  `json:"edges,omitzero"`
	Packed *Packed `json:"packed,omitempty"`
}

// Edge is a one-way path.
type Edge struct {
	From       int    `json:"from"`
	To         int    `json:"to"`
	ToFragment int    `json:"toFragment"`
	Weight     int64  `json:"weight"`
	Type       string `json:"type"`
}
