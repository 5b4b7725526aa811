package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// gap stands for a part of a string that only running the script would show.
// It is a letter, so that code with a gap in it still parses, and it can be in no URL's scheme.
const gap = "ᐧ"

const (
	maxSpellings     = 16
	maxSpellingSteps = 400
	maxKeySteps      = 8
)

// speller works out the strings that an expression may yield, as far as its steps go.
type speller struct {
	*flow
	steps  int
	bytes  int // that it may still join
	inside []*js.Var
}

// key returns the one string that an index is, if that is plain to see.
func (f *flow) key(index js.IExpr) string {
	const maxKeyBytes = 64
	keys := (&speller{flow: f, steps: maxKeySteps, bytes: maxKeyBytes * maxKeySteps}).spell(index)
	if len(keys) != 1 || len(keys[0]) > maxKeyBytes || strings.Contains(keys[0], gap) {
		return ""
	}
	return keys[0]
}

func (s *speller) spell(expr js.IExpr) []string {
	if s.steps--; s.steps < 0 {
		return []string{gap}
	}
	switch expr := expr.(type) {
	case *js.LiteralExpr:
		if expr.TokenType == js.StringToken {
			return s.quoted(expr.Data, 1)
		}
	case *js.TemplateExpr:
		if expr.Tag == nil {
			return s.template(expr)
		}
	case *js.BinaryExpr:
		if expr.Op == js.AddToken {
			return s.joined(s.spell(expr.X), s.spell(expr.Y))
		}
	case *js.Var:
		return s.variable(declared(expr))
	case *js.DotExpr, *js.ImportMetaExpr, *js.NewExpr, *js.CallExpr:
		return s.computed(expr)
	}
	return s.anyOf(outcomes(expr))
}

// itself is a variable's earlier value, as in url += "?a". That value is among its spellings anyway.
const itself = "." + gap

func (s *speller) variable(variable *js.Var) []string {
	if slices.Contains(s.inside, variable) {
		return []string{itself}
	} else if s.isName(variable, "location") {
		return []string{"./" + gap}
	}
	s.inside = append(s.inside, variable)
	defer func() { s.inside = s.inside[:len(s.inside)-1] }()
	return s.anyOf(s.values[variable])
}

func (s *speller) anyOf(values []js.IExpr) (spellings []string) {
	for _, value := range values {
		if spellings = append(spellings, s.spell(value)...); s.steps < 0 {
			break
		}
	}
	if len(spellings) == 0 {
		return []string{gap}
	}
	return slices.Compact(spellings)
}

func (s *speller) template(template *js.TemplateExpr) []string {
	spellings := []string{""}
	for _, part := range template.List {
		if spellings = s.joined(s.joined(spellings, s.quoted(part.Value, len("${"))), s.spell(part.Expr)); s.steps < 0 {
			return spellings
		}
	}
	return s.joined(spellings, s.quoted(template.Tail, 1))
}

func (s *speller) quoted(token []byte, closing int) []string {
	if s.bytes -= len(token); s.bytes < 0 {
		return []string{gap}
	}
	return []string{jsUnescaped(token[1 : len(token)-closing])}
}

// joined keeps every beginning, since that decides where a URL leads, and as many endings as there is room for.
func (s *speller) joined(beginnings, endings []string) (spellings []string) {
	for i, ending := range endings {
		if i > 0 && len(spellings) >= maxSpellings {
			break
		}
		for _, beginning := range beginnings {
			if s.bytes -= len(ending) + len(beginning)/16 + 1; s.bytes < 0 {
				return append(spellings, gap)
			}
			spellings = append(spellings, beginning+ending)
		}
	}
	return spellings
}

// computed knows the ways in which a script comes by a URL of its own site.
func (s *speller) computed(expr js.IExpr) []string {
	switch expr := expr.(type) {
	case *js.ImportMetaExpr:
		return []string{"./"}
	case *js.NewExpr:
		if s.isName(expr.X, "URL") && expr.Args != nil {
			return s.anyOf(operands(expr.Args))
		} else if s.isName(expr.X, "Request") {
			return s.spell(firstOperand(expr.Args))
		}
	case *js.DotExpr:
		owner := expr.X
		if dot, ok := owner.(*js.DotExpr); ok && dot.Y.String() == "location" || s.isName(owner, "location") {
			return []string{ofLocation[expr.Y.String()] + gap}
		} else if key := expr.Y.String(); key == "href" || key == "url" {
			return s.spell(owner)
		}
	case *js.CallExpr:
		if dot, ok := expr.X.(*js.DotExpr); ok {
			switch dot.Y.String() {
			case "toString":
				return s.spell(dot.X)
			case "createObjectURL":
				return []string{"blob:" + gap}
			case "toDataURL":
				return []string{"data:image/png," + gap}
			}
		}
	}
	return []string{gap}
}

var ofLocation = byWord(map[string]string{"href origin pathname": "./"})

func (f *flow) isName(expr js.IExpr, name string) bool {
	variable, ok := expr.(*js.Var)
	return ok && f.globalName(variable) == name
}

func operands(args *js.Args) (values []js.IExpr) {
	if args != nil {
		for _, arg := range args.List {
			values = append(values, arg.Value)
		}
	}
	return values
}

var jsEscapes = map[byte]string{'n': "\n", 'r': "\r", 't': "\t", 'b': "\b", 'f': "\f", 'v': "\v", '\n': ""}

// jsUnescaped resolves the backslashes of a string or a name, which the parser leaves as they are.
func jsUnescaped(token []byte) string {
	text := string(token)
	if !strings.Contains(text, `\`) {
		return text
	}
	var plain strings.Builder
	for {
		before, escape, found := strings.Cut(text, `\`)
		if plain.WriteString(before); !found || escape == "" {
			return plain.String()
		}
		digits, base, rest := escapedNumber(escape)
		if code, err := strconv.ParseUint(digits, base, 21); err == nil {
			plain.WriteRune(rune(code))
		} else if char, ok := jsEscapes[escape[0]]; ok {
			plain.WriteString(char)
		} else {
			plain.WriteByte(escape[0])
		}
		text = rest
	}
}

func escapedNumber(escape string) (digits string, base int, rest string) {
	upTo := func(end int) int { return min(end, len(escape)) }
	switch first := escape[0]; {
	case strings.HasPrefix(escape, "u{"):
		digits, rest, _ = strings.Cut(escape[2:], "}")
		return digits, 16, rest
	case first == 'u':
		return escape[1:upTo(5)], 16, escape[upTo(5):]
	case first == 'x':
		return escape[1:upTo(3)], 16, escape[upTo(3):]
	case '0' <= first && first <= '7':
		head := escape[:upTo(3-int(first-'0')/4)] // no octal escape is above \377
		end := len(head) - len(strings.TrimLeft(head, "01234567"))
		return escape[:end], 8, escape[end:]
	}
	return "", 10, escape[1:]
}
