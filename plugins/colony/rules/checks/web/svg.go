package web

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"
)

const svgNamespace = "http://www.w3.org/2000/svg"

var (
	activeInSVG = setOf("script foreignobject handler listener iframe embed object")

	// Browsers act on elements of these. Others, such as an editor's notes, are inert.
	activeNamespaces = setOf(`http://www.w3.org/1999/xhtml http://www.w3.org/1998/Math/MathML
		http://www.w3.org/1999/XSL/Transform http://www.w3.org/2001/XInclude`)

	// Attributes whose values are CSS that can hold a url().
	paints = setOf("style fill stroke filter mask clip-path cursor marker marker-start marker-mid marker-end from to by values")

	// Labels under which markup reads as it does in UTF-8.
	likeUTF8 = setOf("us-ascii iso-8859-1 utf8")
)

// svgElement holds for a file and for a drawing inside a page.
func (p place) svgElement(e *element) {
	if activeInSVG[e.name] {
		p.fail("SVG may not have <%s>; keep it to shapes, text and styles", e.name)
	} else if e.name == "style" {
		p.below(e.tagLines).styles(string(e.text))
	}
	for _, attribute := range e.attributes {
		name, value := localName(attribute.Key), attribute.Val
		switch {
		case strings.HasPrefix(name, "on"):
			p.fail("SVG may not have the event handler %.40s; a page's script can add a listener", name)
		case name == "base":
			p.fail("SVG may not have xml:base")
		case name == "attributename" && (localName(value) == "href" || strings.HasPrefix(localName(value), "on")):
			p.fail("SVG may not animate %.40s", value)
		case name == "href" && (e.name == "image" || e.name == "feimage"):
			p.url(e.describe(name), value, asMedia)
		case name == "href" || name == "src" || name == "ping":
			p.url(e.describe(name), value, asCode)
		case paints[name]:
			p.styles(value)
		}
	}
}

func localName(name string) string {
	return strings.ToLower(strings.TrimSpace(name[strings.LastIndex(name, ":")+1:]))
}

// drawing checks an SVG file.
func (p place) drawing(source string) {
	decoder := xml.NewDecoder(strings.NewReader(source))
	decoder.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		if !likeUTF8[strings.ToLower(label)] {
			return nil, errors.New("declare UTF-8")
		}
		return input, nil
	}
	var open []*element
	for roots := 0; len(open) <= maxNesting; {
		line, _ := decoder.InputPos()
		here := p.below(line - 1)
		token, err := decoder.Token()
		if err != nil {
			if !errors.Is(err, io.EOF) {
				line, _ = decoder.InputPos()
				p.below(line-1).malformed("SVG must be well-formed XML: %s", xmlReason(err))
			} else if roots != 1 {
				p.malformed("an SVG file must be one <svg> element")
			}
			return
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) == 0 {
				roots++
			}
			end, _ := decoder.InputPos()
			open = append(open, here.xmlElement(token, end-line, len(open) == 0))
		case xml.EndElement:
			closed := open[len(open)-1]
			open = open[:len(open)-1]
			closed.finish()
		case xml.CharData:
			if len(open) > 0 {
				open[len(open)-1].addText(token)
			} else if strings.Trim(string(token), whitespace) != "" {
				here.malformed("an SVG file may have no text outside <svg>")
			}
		case xml.Directive:
			if !strings.HasPrefix(string(token), "DOCTYPE") || strings.ContainsAny(string(token), "[<") {
				here.fail("SVG may not declare entities or a DTD of its own")
			}
		case xml.ProcInst:
			if strings.HasPrefix(token.Target, "xml-") {
				here.fail("SVG may not have <?%.40s?>", token.Target)
			}
		}
	}
	p.fail("elements are nested more than %d deep", maxNesting)
}

func xmlReason(err error) string {
	if broken, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return broken.Msg
	}
	return err.Error()
}

// xmlElement adds the checks of names that package xml leaves out.
func (p place) xmlElement(tag xml.StartElement, tagLines int, isRoot bool) *element {
	e := &element{place: p, name: strings.ToLower(tag.Name.Local), language: inSVG, tagLines: tagLines}
	if isRoot && (tag.Name.Local != "svg" || tag.Name.Space != svgNamespace && tag.Name.Space != "") {
		p.fail("an SVG file must begin with <svg xmlns=%q>", svgNamespace)
	} else if activeNamespaces[tag.Name.Space] {
		p.fail("SVG may not have elements of %s", tag.Name.Space)
	}
	seen := map[xml.Name]bool{}
	for _, attribute := range tag.Attr {
		name := attribute.Name
		if !p.spend(len(name.Space) / 64) { // a long one is compared anew at each use
			break
		} else if seen[name] {
			p.malformed("<%.40s> has the attribute %.40s twice", e.name, name.Local)
		} else if name.Space == "xlink" {
			p.malformed("the prefix xlink is not declared; write plain %.40s", name.Local)
		}
		if seen[name] = true; name.Space != "xmlns" {
			e.addAttribute(name.Local, attribute.Value)
		}
	}
	return e
}
