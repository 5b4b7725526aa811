package web

import (
	"slices"
	"unsafe"

	"github.com/tdewolff/parse/v2/js"
)

// lines finds the line of a token. The syntax tree has no positions, but its tokens are slices of the source.
type lines struct {
	source []byte
	breaks []int
}

func linesOf(source []byte) lines {
	l := lines{source: source}
	for offset, char := range source {
		if char == '\n' {
			l.breaks = append(l.breaks, offset)
		}
	}
	return l
}

func (l lines) before(token []byte) (count int, known bool) {
	offset := uintptr(unsafe.Pointer(unsafe.SliceData(token))) - uintptr(unsafe.Pointer(unsafe.SliceData(l.source)))
	count, _ = slices.BinarySearch(l.breaks, int(offset))
	return count, offset < uintptr(len(l.source))
}

// here is the place of the node that is being judged.
func (s *script) here() place { return s.at(nil) }

// at is the place of a token or, with none, of the node that is being judged.
func (s *script) at(token []byte) place {
	if token == nil {
		token = landmark(s.node, 4)
	}
	place := s.start
	if count, known := s.lines.before(token); known {
		return place.below(count)
	} else if len(s.lines.breaks) > 0 && place.embedding == 0 {
		place.line = 0
	}
	return place
}

// landmark returns a token of a node. A variable that is used twice is no good: all its uses share one token.
func landmark(node js.INode, depth int) []byte {
	var parts []js.IExpr
	switch node := node.(type) {
	case js.LiteralExpr:
		return node.Data
	case *js.LiteralExpr:
		return node.Data
	case *js.TemplateExpr:
		if len(node.List) > 0 {
			return node.List[0].Value
		}
		return node.Tail
	case *js.Var:
		if node.Uses == 1 {
			return node.Data
		}
	case *js.DotExpr:
		parts = []js.IExpr{node.Y}
	case *js.IndexExpr:
		parts = []js.IExpr{node.Y, node.X}
	case *js.BinaryExpr:
		parts = []js.IExpr{node.X, node.Y}
	case *js.BindingElement:
		parts = []js.IExpr{node.Default}
	case *js.CallExpr:
		parts = []js.IExpr{node.X, firstOperand(&node.Args)}
	case *js.NewExpr:
		parts = []js.IExpr{node.X, firstOperand(node.Args)}
	}
	for i := 0; i < len(parts) && depth > 0; i++ {
		if token := landmark(parts[i], depth-1); token != nil {
			return token
		}
	}
	return nil
}

func firstOperand(args *js.Args) js.IExpr {
	if args == nil || len(args.List) == 0 {
		return nil
	}
	return args.List[0].Value
}
