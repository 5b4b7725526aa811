package slots

import (
	"encoding/binary"
	"slices"
)

// Packed is a fragment's edges in an eighth of the room. A whole map is stored
// and journaled in one call, and spelt out it would keep all others waiting.
type Packed struct {
	Types []string `json:"types"`

	// For each edge, as unsigned varints: from, to, the weight, and the place of its type.
	Numbers []byte `json:"numbers"`
}

// Pack returns the fragment packed, which it may be already.
func (f Fragment) Pack() Fragment {
	if f.Packed != nil {
		return f
	}
	packed := &Packed{Numbers: make([]byte, 0, 8*len(f.Edges))}
	for _, e := range f.Edges {
		place := slices.Index(packed.Types, e.Type)
		if place < 0 {
			place, packed.Types = len(packed.Types), append(packed.Types, e.Type)
		}
		for _, number := range [...]uint64{uint64(e.From), uint64(e.To), uint64(e.Weight), uint64(place)} {
			packed.Numbers = binary.AppendUvarint(packed.Numbers, number)
		}
	}
	return Fragment{ID: f.ID, Packed: packed}
}

// Unpack returns it spelt out. It panics on numbers that [Fragment.Pack] did not write.
func (f Fragment) Unpack() Fragment {
	if f.Packed == nil {
		return f
	}
	rest := f.Packed.Numbers
	next := func() int {
		number, length := binary.Uvarint(rest)
		if length <= 0 {
			panic("the trail rule has packed a fragment wrongly")
		}
		rest = rest[length:]
		return int(number)
	}
	edges := make([]Edge, 0, len(rest)/4)
	for len(rest) > 0 {
		from, to := next(), next()
		edges = append(edges, Edge{From: from, To: to, ToFragment: to / FragmentNodes, Weight: int64(next()), Type: f.Packed.Types[next()]})
	}
	return Fragment{ID: f.ID, Edges: edges}
}
