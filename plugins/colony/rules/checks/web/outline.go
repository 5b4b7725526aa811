package web

import (
	"fmt"
	"slices"
)

const maxFormatting = 6

// These lists are the HTML standard's, from its sections on optional tags and on parsing.
const (
	blocks = `address article aside blockquote center details dialog dir div dl fieldset figcaption figure footer form
		h1 h2 h3 h4 h5 h6 header hgroup hr main menu nav ol p pre search section summary table ul li dt dd `
	cells  = "td th caption colgroup "
	scopes = "table td th caption template object marquee foreignobject desc title mi mo mn ms mtext annotation-xml "
)

var (
	voidElements  = setOf("area base br col embed hr img input link meta source track wbr param frame")
	optionalEnd   = setOf("html head body p li dt dd rt rp optgroup option colgroup caption thead tbody tfoot tr td th")
	optionalStart = setOf("html head body colgroup tbody")
	tableParts    = setOf(cells + "col thead tbody tfoot tr")

	// A parser may copy the open ones of these for every later paragraph.
	formatting = setOf("a b big code em font i nobr s small strike strong tt u")

	// The elements of SVG and MathML in which HTML may resume, and HTML that breaks out of the others.
	holdsHTML = setOf("foreignobject desc title mi mo mn ms mtext annotation-xml")
	onlyHTML  = setOf(`b big blockquote body br center code dd div dl dt em embed font h1 h2 h3 h4 h5 h6 head hr i img li listing
		menu meta nobr ol p pre ruby s small span strong strike sub sup table tt u ul var`)
)

// ending says that some start tags end some open elements, looking no further out than some others.
type ending struct{ tags, ends, within set }

var endings = []ending{
	{setOf("li"), setOf("li"), setOf(scopes + "ul ol menu")},
	{setOf("dt dd"), setOf("dt dd"), setOf(scopes + "dl")},
	{setOf(blocks + "listing xmp"), setOf("p"), setOf(scopes + "button")},
	{setOf("rt rp"), setOf("rt rp"), setOf("ruby")},
	{setOf("option"), setOf("option"), setOf("select datalist")},
	{setOf("optgroup"), setOf("option optgroup"), setOf("select")},
	{setOf("td th"), setOf(cells), setOf("table template")},
	{setOf("tr"), setOf(cells + "tr"), setOf("table template")},
	{setOf("thead tbody tfoot caption colgroup"), setOf(cells + "tr thead tbody tfoot"), setOf("table template")},
	{setOf("body"), setOf("head"), nil},

	// These may not be inside themselves.
	{setOf("a"), setOf("a"), setOf(scopes)},
	{setOf("table"), setOf("table"), setOf("td th caption template")},
	{setOf("button"), setOf("button"), setOf(scopes)},
	{setOf("form"), setOf("form"), setOf("template")},
}

// outline holds the open elements, outermost first. It checks each element as it closes.
// Its methods report whether it still makes sense to read on.
type outline struct {
	open []*element
	met  []string // of html, head and body
}

func (o *outline) top() *element {
	if len(o.open) == 0 {
		return &element{}
	}
	return o.open[len(o.open)-1]
}

func (o *outline) start(e *element, selfClosing bool) bool {
	switch parent := o.top(); {
	case parent.language != inHTML && !holdsHTML[parent.name]:
		e.language = parent.language
	case e.name == "svg" || e.name == "math":
		e.language = language(e.name)
	}
	if !e.place.partial && !o.makeRoom(e, selfClosing) {
		return false
	}
	if e.language == inHTML && voidElements[e.name] || e.language != inHTML && selfClosing {
		e.finish()
	} else if o.open = append(o.open, e); len(o.open) > maxNesting {
		if !e.place.partial {
			e.place.fail("elements are nested more than %d deep", maxNesting)
			return false
		}
		o.drop(0)
	}
	return true
}

// makeRoom closes what the tag ends, and refuses a tag that a browser would move or drop.
func (o *outline) makeRoom(e *element, selfClosing bool) bool {
	refuse := func(why string) bool {
		e.place.fail("<%.40s> %s", e.name, why)
		return false
	}
	if e.language != inHTML {
		return !onlyHTML[e.name] || refuse(fmt.Sprintf("is HTML, and may not be inside <%s>", e.language))
	}
	for _, rule := range endings {
		if !rule.tags[e.name] {
			continue
		}
		if ended := o.outermost(rule); ended >= 0 && !o.closeFrom(ended, fmt.Sprintf("<%s> on line %d", e.name, e.place.line)) {
			return false
		}
	}
	switch parent := o.top().name; {
	case !e.place.spend(len(o.open) * (1 + len(e.attributes)) / 8): // a parser looks through the open elements at each tag
		return false
	case formatting[e.name] && o.count(formatting) == maxFormatting:
		return refuse(fmt.Sprintf("is inside %d other elements such as <b>, <i> and <a>; use CSS", maxFormatting))
	case selfClosing && !voidElements[e.name]:
		return refuse("cannot be closed with />; give it an end tag")
	case tableParts[e.name] && !tableParts[parent] && parent != "table" && parent != "template" && parent != "":
		return refuse(fmt.Sprintf("belongs directly in a table, and not in <%.40s>", parent))
	case slices.Contains(o.met, e.name):
		return refuse("may appear only once")
	case e.name == "html" || e.name == "head" || e.name == "body":
		o.met = append(o.met, e.name)
	}
	return true
}

func (o *outline) count(names set) (count int) {
	for _, e := range o.open {
		if names[e.name] {
			count++
		}
	}
	return count
}

func (o *outline) outermost(rule ending) int {
	found := -1
	for i, e := range slices.Backward(o.open) {
		if rule.ends[e.name] {
			found = i
		} else if rule.within[e.name] {
			break
		}
	}
	return found
}

func (o *outline) end(at place, name string) bool {
	for i, e := range slices.Backward(o.open) {
		if e.name == name {
			sound := o.closeFrom(i+1, fmt.Sprintf("</%.40s> on line %d", name, at.line))
			o.drop(i)
			return sound
		}
	}
	switch {
	case optionalStart[name] || at.partial:
		return true
	case name == "p":
		at.fail("</p> has no open <p>; a paragraph ends at the first block inside it, such as a <div> or a list")
	case voidElements[name]:
		at.fail("<%s> takes no end tag", name)
	default:
		at.fail("</%.40s> has no open <%.40[1]s>", name)
	}
	return false
}

// closeFrom closes the elements from a depth on, whose end tags must be ones that may be left out.
func (o *outline) closeFrom(depth int, cause string) bool {
	defer o.drop(depth)
	for _, e := range slices.Backward(o.open[depth:]) {
		if !e.place.partial && (!optionalEnd[e.name] || e.language != inHTML) {
			e.place.fail("<%.40s> is not closed before %s", e.name, cause)
			return false
		}
	}
	return true
}

func (o *outline) drop(depth int) {
	for _, e := range o.open[depth:] {
		e.finish()
	}
	o.open = o.open[:depth]
}
