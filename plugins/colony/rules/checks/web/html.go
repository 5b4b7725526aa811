package web

import (
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	lexer "github.com/tdewolff/parse/v2/html"
	"golang.org/x/net/html"
)

const maxAttributes = 100

// page reads the tags as they are written, which gives lines and shows what a browser would mend in silence.
// If they pass, it checks the tree that a browser builds, in case the two can be made to differ.
func (p place) page(source string) {
	if p.tags(source); len(p.faults) > 0 {
		return
	}
	p.line = 0
	p.tree(source, true)
	if strings.Contains(strings.ToLower(source), "<noscript") {
		p.tree(source, false)
	}
}

func (p place) tags(source string) {
	tokens := html.NewTokenizer(strings.NewReader(source))
	var open outline
	defer open.drop(0)
	for sound := true; sound; {
		tokens.AllowCDATA(open.top().language != inHTML)
		kind := tokens.Next()
		raw := string(tokens.Raw())
		switch token := tokens.Token(); kind {
		case html.ErrorToken:
			if raw != "" {
				p.malformed("the tag %.40q is cut short; look for a missing > or quote", raw)
			} else {
				open.closeFrom(0, "the file ends")
			}
			return
		case html.StartTagToken, html.SelfClosingTagToken:
			e := &element{place: p, name: token.Data, attributes: token.Attr, tagLines: strings.Count(raw, "\n")}
			sound = p.attributeSyntax(e, raw) && open.start(e, kind == html.SelfClosingTagToken)
			if e.language != inHTML || e.name == "noscript" {
				tokens.NextIsNotRawText()
			}
		case html.EndTagToken:
			sound = open.end(p, token.Data)
		case html.TextToken:
			open.top().addText([]byte(token.Data))
		case html.CommentToken:
			if strings.HasPrefix(raw, "<!--") && !strings.HasSuffix(raw, "-->") {
				p.malformed("the comment is never closed with -->")
			} else if strings.HasPrefix(raw, "</") {
				p.malformed("%.40q is not an end tag", raw)
			}
		}
		p = p.after(raw)
	}
}

// attributeSyntax reads a tag with a second lexer, since the tokenizer drops an attribute that is repeated.
func (p place) attributeSyntax(e *element, tag string) bool {
	if len(e.attributes) > maxAttributes {
		p.fail("<%.40s> has more than %d attributes", e.name, maxAttributes)
		return false
	}
	if len(e.attributes) == 0 {
		return true
	}
	// Under another name, since the lexer swallows <svg> and <math> whole.
	parts := lexer.NewLexer(parse.NewInputString("<a " + tag[1+len(e.name):]))
	parts.Next()
	var seen []string
	for kind, _ := parts.Next(); kind == lexer.AttributeToken; kind, _ = parts.Next() {
		name := string(parts.AttrKey())
		if name == "" || strings.ContainsAny(name, `"'<`) {
			p.malformed("<%.40s> has a stray %.40q; look for a missing > or quote", e.name, strings.TrimSpace(name))
			return p.partial
		} else if slices.Contains(seen, name) {
			p.malformed("<%.40s> has the attribute %.40s twice", e.name, name)
			break
		}
		seen = append(seen, name)
	}
	return true
}

func (p place) tree(source string, withScripts bool) {
	document, err := html.ParseWithOptions(strings.NewReader(source), html.ParseOptionEnableScripting(withScripts))
	if err != nil {
		p.fail("the page cannot be parsed: %v", err)
		return
	}
	for node := range document.Descendants() {
		if node.Type != html.ElementNode {
			continue
		}
		e := element{place: p, name: strings.ToLower(node.Data), language: language(node.Namespace), attributes: node.Attr}
		for child := range node.ChildNodes() {
			if child.Type == html.TextNode {
				e.addText([]byte(child.Data))
			}
		}
		e.finish()
	}
}
