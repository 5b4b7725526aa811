package search

import (
	"cmp"
	"slices"
)

// path is a way from the start of a leg.
type path struct {
	before *path
	end    int
	cost   int64
}

func (p *path) nodes() (nodes []int) {
	for ; p != nil; p = p.before {
		nodes = append(nodes, p.end)
	}
	slices.Reverse(nodes)
	return nodes
}

// frontier is a heap of paths with the cheapest on top.
type frontier []*path

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(p any)   { *f = append(*f, p.(*path)) }

func (f frontier) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(f[i].cost, f[j].cost), cmp.Compare(f[i].end, f[j].end)) < 0
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
