package web

import (
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// In these functions a plain string is a URL.
var takesURLs = setOf("image-set( -webkit-image-set( image( src(")

// styles checks a style sheet, declarations or a value. It goes by tokens, since any rule that a browser knows may load a URL.
func (p place) styles(source string) {
	var (
		lexer     = css.NewLexer(parse.NewInputString(source))
		atRule    string   // the one whose first URL or string is awaited
		functions []string // that are open
	)
	for kind, data := lexer.Next(); kind != css.ErrorToken; kind, data = lexer.Next() {
		token := string(data)
		wantsURL := len(functions) > 0 && takesURLs[functions[len(functions)-1]]
		switch kind {
		case css.AtKeywordToken:
			atRule = strings.ToLower(cssUnescaped(token))
		case css.SemicolonToken, css.LeftBraceToken, css.RightBraceToken:
			atRule = ""
		case css.FunctionToken, css.LeftParenthesisToken:
			// The lexer takes url( for a function only if it is spelled with escapes.
			name := strings.ToLower(cssUnescaped(token))
			if name == "url(" || name == "expression(" || wantsURL && name == "var(" {
				p.fail("CSS may not use %.40s) here, which can hide code or a URL", token)
			}
			functions = append(functions, name)
		case css.RightParenthesisToken:
			functions = functions[:max(len(functions)-1, 0)]
		case css.BadURLToken, css.BadStringToken:
			p.malformed("CSS has a broken string or url(), %.60q; put it in quotes on one line", token)
		case css.URLToken, css.StringToken:
			if atRule == "@import" {
				p.url("@import", cssURL(kind, token), asCode)
			} else if wantsURL || kind == css.URLToken && atRule != "@namespace" {
				p.url("a URL in CSS", cssURL(kind, token), asMedia)
			}
			atRule = ""
		}
		p = p.after(token)
	}
}

func cssURL(kind css.TokenType, token string) string {
	if kind == css.URLToken {
		_, token, _ = strings.Cut(token, "(")
		token = strings.Trim(strings.TrimSuffix(token, ")"), whitespace)
	}
	if strings.HasPrefix(token, `"`) || strings.HasPrefix(token, "'") {
		token = strings.TrimSuffix(token[1:], token[:1])
	}
	return cssUnescaped(token)
}

// cssUnescaped resolves backslashes, which the lexer leaves as they are.
func cssUnescaped(text string) string {
	var plain strings.Builder
	for {
		before, escape, found := strings.Cut(text, `\`)
		if plain.WriteString(before); !found || escape == "" {
			return plain.String()
		}
		head := escape[:min(len(escape), 6)]
		digits := len(head) - len(strings.TrimLeft(head, "0123456789abcdefABCDEF"))
		if code, err := strconv.ParseInt(escape[:digits], 16, 32); err == nil {
			plain.WriteRune(rune(code))
			if text = escape[digits:]; text != "" && strings.Contains(whitespace, text[:1]) {
				text = text[1:]
			}
		} else {
			plain.WriteString(strings.Trim(escape[:1], "\n\f"))
			text = escape[1:]
		}
	}
}
