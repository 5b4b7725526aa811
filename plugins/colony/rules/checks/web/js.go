package web

import (
	"maps"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2/js"
)

// forbidden says why a script may not so much as mention a global.
var forbidden = byWord(map[string]string{
	"eval Function WebAssembly ShadowRealm": "it runs code that cannot be checked",

	`XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource navigator.sendBeacon fetchLater
	RTCPeerConnection webkitRTCPeerConnection`: "it opens a connection; read the site's own files with fetch",

	"document.cookie cookieStore": "apps have no cookies",

	"localStorage sessionStorage indexedDB caches": "the site gives apps no storage, so it would throw; keep state in variables or location.hash",
	"Worker importScripts":                         "the site gives apps no workers, so it would throw",

	`ethereum web3 BinanceChain binancew3w solana phantom.solana phantom.ethereum tronWeb tronLink okxwallet
	trustwallet coinbaseWalletExtension keplr unisat PaymentRequest`: "apps may not touch a wallet",

	"navigator.serviceWorker SharedWorker navigator.registerProtocolHandler document.domain": "it reaches beyond this page",

	`navigator.credentials navigator.usb navigator.hid navigator.serial navigator.bluetooth
	navigator.clipboard.read navigator.clipboard.readText`: "it reads the visitor's secrets or devices",
})

// A rule for a value that a script hands to the browser.
type rule func(s *script, subject string, value js.IExpr)

// The tables are filled in by init, since their rules lead back to them.
var (
	firstArgumentOf map[string]rule // by global
	assignmentTo    map[string]rule // by global
	anyProperty     map[string]rule // by the name of a property of any object
	watchedNames    set
)

func init() {
	firstArgumentOf = byWord(map[string]rule{
		"fetch Request open location.assign location.replace navigation.navigate": (*script).destination,
		"Audio":                           (*script).resource,
		"setTimeout setInterval":          (*script).callback,
		"document.write document.writeln": (*script).markup,
		"document.createElement":          (*script).tagName,

		`Reflect.get Reflect.set Object.values Object.entries Object.getOwnPropertyDescriptor
		Object.getOwnPropertyDescriptors Reflect.getOwnPropertyDescriptor Proxy`: (*script).reflected,
	})
	assignmentTo = byWord(map[string]rule{
		"location location.href": (*script).destination,
		"location.host location.hostname location.port location.protocol": (*script).refused,
	})
	anyProperty = byWord(map[string]rule{
		"src srcset poster action formAction formaction ping": (*script).resource,
		"href xlink:href":                          (*script).link,
		"innerHTML outerHTML":                      (*script).markup,
		"style cssText background backgroundImage": (*script).style,
		"srcdoc": (*script).refused,
	})
	watchedNames = withOwners(slices.Concat(
		slices.Collect(maps.Keys(forbidden)), slices.Collect(maps.Keys(firstArgumentOf)), slices.Collect(maps.Keys(assignmentTo)),
		[]string{"Function.prototype"},
	)...)
}

// Any property of these could be a forbidden one.
var guardedObjects = setOf("window document navigator location")

type program struct {
	source    string
	isHandler bool
}

// script is a program that has been parsed.
type script struct {
	*flow
	start place
	lines lines
	node  js.INode // that is being judged
}

func (p place) script(source string) { p.program(program{source: source}) }

func (p place) program(code program) {
	if p.checked[code] {
		return
	}
	p.checked[code] = !p.partial
	tree, source := p.parseScript(code)
	if tree == nil {
		return
	}
	s := &script{flow: traceFlow(tree, code.isHandler), start: p, lines: linesOf(source)}
	walk(tree, s.judge)
	for _, member := range s.unpacked {
		s.judge(member)
	}
}

// judge reports whether the node's parts are still to be judged.
func (s *script) judge(node js.INode) bool {
	const hopsPerEffort = 4
	if len(s.start.faults) == maxFaults || !s.start.spend(s.hops/hopsPerEffort) {
		return false
	}
	s.hops %= hopsPerEffort
	switch s.node = node; node := node.(type) {
	case *js.Var:
		if s.globalName(node) != "" {
			s.mention(s.global(node), node.Data)
		}
	case *js.DotExpr:
		s.mention(s.global(node), nil)
		return !s.isName(node.X, "Function") || s.global(node) != "Function.prototype"
	case *js.IndexExpr:
		if object, key := s.member(node); key == "" && guardedObjects[s.global(object)] {
			s.here().fail("%s[…] with a computed name is not allowed; name the property, or keep such values in an object of your own", s.global(object))
		}
		s.mention(s.global(node), nil)
	case *js.BinaryExpr:
		if isAssignment(node.Op) {
			s.assignment(node.X, node.Y)
		} else if node.Op == js.InstanceofToken && s.isName(node.Y, "Function") {
			node.Y = nil // which is harmless here, and so is not to be judged
		}
	case *js.BindingElement:
		if variable, ok := node.Binding.(*js.Var); ok && node.Default != nil {
			s.assignment(variable, node.Default)
		}
	case *js.CallExpr:
		s.call(node.X, operands(&node.Args))
	case *js.NewExpr:
		s.call(node.X, operands(node.Args))
	case *js.ImportStmt:
		s.module(node.Module)
	case *js.ExportStmt:
		s.module(node.Module)
	case *js.WithStmt:
		s.node = node.Cond
		s.here().fail("the with statement is not allowed: it hides what a name means")
	}
	return true
}

func (s *script) mention(name string, token []byte) {
	if why, refused := forbidden[name]; refused {
		s.at(token).fail("%s is not allowed: %s", name, why)
	}
}

func (s *script) module(quoted []byte) {
	if quoted != nil {
		s.at(quoted).url("import", jsUnescaped(quoted[1:len(quoted)-1]), asCode)
	}
}

func (s *script) assignment(target, value js.IExpr) {
	if variable, ok := target.(*js.Var); ok && s.globalName(variable) != "location" {
		return // the variable changes, and not what it held
	}
	name := s.global(target)
	if check := assignmentTo[name]; check != nil {
		check(s, name, value)
	} else if _, key := s.member(target); anyProperty[key] != nil {
		anyProperty[key](s, key, value)
	}
}

func (s *script) call(callee js.IExpr, args []js.IExpr) {
	if len(args) == 0 {
		return
	}
	if name := s.global(callee); firstArgumentOf[name] != nil {
		firstArgumentOf[name](s, name, args[0])
		return
	}
	if keyword, ok := callee.(*js.LiteralExpr); ok && keyword.TokenType == js.ImportToken {
		s.code("import()", args[0])
		return
	}
	if event := s.key(args[0]); strings.HasPrefix(event, "eip6963:") {
		s.here().fail("the event %s is not allowed: %s", event, forbidden["ethereum"])
	}
	object, method := s.member(callee)
	last := args[len(args)-1]
	switch method {
	case "call", "apply":
		if firstArgumentOf[s.global(object)] != nil {
			if list, ok := last.(*js.ArrayExpr); ok && method == "apply" && len(list.List) > 0 {
				s.call(object, []js.IExpr{list.List[0].Value})
			} else {
				s.call(object, args[1:])
			}
		}
	case "constructor":
		if _, isCall := s.node.(*js.CallExpr); isCall && s.isString(last) {
			s.mention("Function", nil)
		}
	case "insertAdjacentHTML", "createContextualFragment", "setHTMLUnsafe":
		s.markup(method, last)
	case "createElementNS":
		s.tagName(method, last)
	case "setAttribute", "setAttributeNS":
		if name := strings.ToLower(s.key(args[max(len(args)-2, 0)])); strings.HasPrefix(name, "on") {
			s.handler(last)
		} else if anyProperty[name] != nil {
			anyProperty[name](s, name, last)
		}
	}
}
