package web

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

const maxNameBytes = 200

// The parser's own limits, of 1,000 each, are more than the sandbox's stack can hold.
func init() { js.NestedStmtLimit, js.NestedExprLimit = 100, 64 }

// parseScript returns the syntax tree, if there is one, and the bytes that its tokens are slices of.
func (p place) parseScript(code program) (*js.AST, []byte) {
	input := parse.NewInputString(code.source)
	if strings.HasPrefix(code.source, "#!") {
		copy(input.Bytes(), "//")
	}
	if !p.survey(input) {
		return nil, nil
	}
	input.Reset()
	tree, err := js.Parse(input, js.Options{Inline: code.isHandler})
	if broken, ok := errors.AsType[*parse.Error](err); ok {
		reason := broken.Message
		if strings.HasPrefix(reason, "unexpected %") {
			reason = "unexpected / or %; if a regular expression begins here, put it in parentheses"
		} else if strings.HasPrefix(reason, "too many nested") {
			reason += "; split them up, and use a switch or a table for a long chain of else or ?:"
		}
		p.below(broken.Line-1).malformed("JavaScript does not parse: %.200s", reason)
	} else if err != nil {
		p.malformed("JavaScript does not parse: %v", err)
	}
	return tree, input.Bytes()
}

// survey refuses what the parser could not get through: it recurses without limit in patterns, and copies
// each name into every scope around it. So that the parser meets the same tokens, division is rewritten as %.
func (p place) survey(input *parse.Input) bool {
	var (
		lexer    = js.NewLexer(input)
		nesting  = nesting{lastSeen: map[string]int{}}
		previous = js.SemicolonToken
		fail     = func(format string, args ...any) bool {
			p.after(string(input.Bytes()[:input.Offset()])).fail(format, args...)
			return false
		}
	)
	for {
		token, text := lexer.Next()
		if isSlash := token == js.DivToken || token == js.DivEqToken; isSlash && mayEndValue(previous) {
			text[0] = '%'
		} else if isSlash {
			token, text = lexer.RegExp()
		}
		switch {
		case token == js.ErrorToken: // the end, or a fault at which the parser stops too
			return true
		case token == js.CommentToken && bytes.HasPrefix(text, []byte("<!--")):
			return fail("<!-- begins a comment in a script but not in a module; use //")
		case token == js.WhitespaceToken, token == js.LineTerminatorToken, token == js.CommentToken, token == js.CommentLineTerminatorToken:
			continue
		case len(text) > maxNameBytes && (js.IsIdentifierName(token) || token == js.PrivateIdentifierToken):
			return fail("a name may have at most %d characters", maxNameBytes)
		case js.IsIdentifierName(token) && (previous == js.DotToken || previous == js.OptChainToken):
			token = js.StringToken // a property is no keyword and no variable
		case js.IsIdentifier(token) || token == js.PrivateIdentifierToken:
			if !p.spend(nesting.newScopesOf(text, input.Offset())) {
				return false
			}
		case token == js.ArrowToken && previous != js.CloseParenToken:
			if !p.spend(len(nesting.lastSeen) / 32) { // the parser goes through the names of the scope
				return false
			}
		}
		if previous = nesting.follow(previous, token, input.Offset()); nesting.brackets > maxNesting {
			return fail("brackets are nested more than %d deep", maxNesting)
		}
	}
}

// mayEndValue is false only for tokens after which a slash cannot be a division.
func mayEndValue(token js.TokenType) bool {
	return js.IsIdentifier(token) || js.IsNumeric(token) || slices.Contains([]js.TokenType{
		js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.IncrToken, js.DecrToken,
		js.StringToken, js.TemplateToken, js.TemplateEndToken, js.RegExpToken, js.PrivateIdentifierToken,
		js.ThisToken, js.SuperToken, js.NullToken, js.TrueToken, js.FalseToken, js.AwaitToken, js.YieldToken,
	}, token)
}

// nesting follows, by tokens alone, all that may be a scope.
type nesting struct {
	open     []opening
	brackets int
	lastSeen map[string]int // the offset of each name
}

type opening struct {
	token, after js.TokenType
	offset       int
}

// follow returns the token that counts as the previous one from here on.
func (n *nesting) follow(previous, token js.TokenType, offset int) js.TokenType {
	switch token {
	case js.OpenParenToken, js.OpenBracketToken, js.OpenBraceToken, js.TemplateStartToken:
		n.brackets++
		fallthrough
	case js.ArrowToken, js.ForToken:
		n.open = append(n.open, opening{token, previous, offset})
	case js.CommaToken:
		n.leave(js.ArrowToken)
	case js.SemicolonToken, js.ConstToken:
		n.leave(js.ArrowToken, js.ForToken)
	case js.CloseParenToken, js.CloseBracketToken, js.CloseBraceToken, js.TemplateEndToken:
		if n.leave(js.ArrowToken, js.ForToken); len(n.open) == 0 {
			break
		}
		closed := n.open[len(n.open)-1]
		n.open, n.brackets = n.open[:len(n.open)-1], n.brackets-1
		if token == js.CloseParenToken && slices.Contains([]js.TokenType{js.IfToken, js.ForToken, js.WhileToken}, closed.after) {
			return js.SemicolonToken // a statement follows
		}
	}
	return token
}

// leave ends the innermost scopes that have no brackets.
func (n *nesting) leave(kinds ...js.TokenType) {
	for len(n.open) > 0 && slices.Contains(kinds, n.open[len(n.open)-1].token) {
		n.open = n.open[:len(n.open)-1]
	}
}

// newScopesOf counts the open scopes in which a name has not been met before.
func (n *nesting) newScopesOf(name []byte, offset int) int {
	known, _ := slices.BinarySearchFunc(n.open, n.lastSeen[string(name)], func(o opening, seen int) int { return o.offset - seen })
	n.lastSeen[string(name)] = offset
	return len(n.open) - known
}
