package web

import (
	"slices"

	"github.com/tdewolff/parse/v2/js"
)

// walk calls enter on each node, and goes inside it if enter says so. It keeps a stack of
// its own, since a long sum makes a tree that is deeper than the sandbox lets calls go.
func walk(root js.INode, enter func(js.INode) bool) {
	for next := (&children{stack: []js.INode{root}}); len(next.stack) > 0; {
		top := len(next.stack) - 1
		node := next.stack[top]
		if next.stack, next.isInside = next.stack[:top], false; enter(node) {
			js.Walk(next, node)
			slices.Reverse(next.stack[top:])
		}
	}
}

// children stacks the nodes directly inside the first that it visits.
type children struct {
	stack    []js.INode
	isInside bool
}

func (c *children) Exit(js.INode) {}

func (c *children) Enter(node js.INode) js.IVisitor {
	if c.isInside {
		c.stack = append(c.stack, node)
		return nil
	}
	c.isInside = true
	return c
}
