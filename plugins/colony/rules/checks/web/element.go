package web

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// language is an element's namespace, as package html names it.
type language string

const (
	inHTML language = ""
	inSVG  language = "svg"
	inMath language = "math"
)

type element struct {
	place      place
	name       string // in lower case
	language   language
	attributes []html.Attribute
	tagLines   int    // by how many lines its text begins below its tag
	text       []byte // of a script or a style
}

func (e *element) addAttribute(name, value string) {
	e.attributes = append(e.attributes, html.Attribute{Key: name, Val: value})
}

func (e *element) addText(text []byte) {
	if e.name == "script" || e.name == "style" {
		e.text = append(e.text, text...)
	}
}

// keyword returns the value of an attribute in which case and outer spaces do not count.
func (e *element) keyword(name string) string {
	if i := slices.IndexFunc(e.attributes, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return strings.ToLower(strings.Trim(e.attributes[i].Val, whitespace))
	}
	return ""
}

func (e *element) describe(attribute string) string {
	return fmt.Sprintf("<%.40s %s>", e.name, attribute)
}

// finish checks an element once its text is known.
func (e *element) finish() {
	if e.language == inSVG {
		e.place.svgElement(e)
	} else {
		e.place.htmlElement(e)
	}
}

var (
	refusedElements = byWord(map[string]string{
		"base":                                  "it changes where every URL leads",
		"applet param frame frameset plaintext": "it is obsolete",
	})
	refusedHeaders = setOf("refresh set-cookie link location")

	// Attributes that hold a URL, on whatever element. What href means depends on the element.
	urlAttributes = byWord(map[string]use{
		"src data action formaction manifest codebase": asCode,
		"poster background lowsrc":                     asMedia,
		"cite longdesc":                                asLink,
	})
	mediaElements = setOf("img image audio video source track input")

	// A <link> of these kinds loads nothing.
	plainRelations = setOf("canonical alternate author license help me next prev")
)

func (p place) htmlElement(e *element) {
	if why, refused := refusedElements[e.name]; refused {
		p.fail("<%s> is not allowed: %s", e.name, why)
	}
	switch content := p.below(e.tagLines); e.name {
	case "script":
		p.scriptSource(e.keyword("src"))
		content.scriptOfType(e.keyword("type"), string(e.text))
	case "style":
		content.styles(string(e.text))
	case "meta":
		p.meta(e)
	}
	for _, attribute := range e.attributes {
		p.htmlAttribute(e, attribute.Key, attribute.Val)
	}
}

func (p place) htmlAttribute(e *element, name, value string) {
	switch use, isURL := urlAttributes[name]; {
	case name == "src" && mediaElements[e.name]:
		p.url(e.describe(name), value, asMedia)
	case isURL:
		p.url(e.describe(name), value, use)
	case name == "href" || name == "xlink:href":
		p.url(e.describe(name), value, hrefUse(e))
	case name == "srcset" || name == "imagesrcset":
		for _, address := range candidates(value) {
			p.url(e.describe(name), address, asMedia)
		}
	case name == "ping" || name == "attributionsrc":
		for address := range strings.FieldsSeq(value) {
			p.url(e.describe(name), address, asCode)
		}
	case name == "srcdoc":
		p.fail("srcdoc is not allowed; put the page in a file and use src")
	case name == "style":
		p.styles(value)
	case strings.HasPrefix(name, "on"):
		p.program(program{source: value, isHandler: true})
	}
}

func hrefUse(e *element) use {
	if e.name == "a" || e.name == "area" {
		return asLink
	}
	switch relations := strings.Fields(e.keyword("rel")); {
	case len(relations) > 0 && !slices.ContainsFunc(relations, func(rel string) bool { return !plainRelations[rel] }):
		return asLink
	case strings.Contains(e.keyword("rel"), "icon") && !slices.Contains(relations, "stylesheet"):
		return asMedia
	}
	return asCode
}

func (p place) meta(e *element) {
	header, charset := e.keyword("http-equiv"), e.keyword("charset")
	if header == "content-type" && charset == "" {
		_, charset, _ = strings.Cut(e.keyword("content"), "charset=")
	}
	if refusedHeaders[header] {
		p.fail("<meta http-equiv=%q> is not allowed", header)
	} else if charset != "" && charset != "utf-8" && charset != "utf8" {
		p.fail("the page declares the encoding %.40q; it must be utf-8", charset)
	}
}

// scriptSource keeps a page from running a file that was checked as something else.
func (p place) scriptSource(address string) {
	file, _, _ := strings.Cut(strings.ReplaceAll(address, "#", "?"), "?")
	if address != "" && schemeOf(asParsed(address)) == "" && !strings.HasSuffix(file, ".js") && !p.partial {
		p.fail("<script src> must name a .js file, and not %.80q", address)
	}
}

func (p place) scriptOfType(kind, source string) {
	switch {
	case kind == "importmap":
		p.importMap(source)
	case kind == "speculationrules" || kind == "webbundle":
		p.fail("<script type=%q> is not allowed: it loads other pages", kind)
	case kind == "" || kind == "module" || isJavaScriptType(kind): // any other is data, such as a template or a shader
		p.script(source)
	}
}

func isJavaScriptType(kind string) bool {
	return slices.ContainsFunc([]string{"javascript", "ecmascript", "jscript", "livescript"}, func(name string) bool { return strings.Contains(kind, name) })
}
