package web

import (
	"fmt"
	"strings"
	"testing"
)

// cases has sources, one a line, under a phrase that their faults must have, or under "" if they must pass. ⏎ is a line break.
type cases map[string]string

func (all cases) run(t *testing.T, check func(*Checker, string) []error) {
	t.Helper()
	for phrase, sources := range all {
		for source := range strings.SplitSeq(strings.TrimSpace(sources), "\n") {
			source = strings.NewReplacer("⏎", "\n", "ˋ", "`").Replace(strings.TrimSpace(source))
			if faults := check(&Checker{}, source); (phrase == "") != (len(faults) == 0) || !strings.Contains(fmt.Sprint(faults), phrase) {
				t.Errorf("%s\n\tgot %v, want %q", source, faults, phrase)
			}
		}
	}
}

func TestValidHTML(t *testing.T) {
	cases{
		"": `Only text, with 1 < 2 & 3 > 2
			<p>one<p>two<div>three</div>
			<ul><li><p>a<li>b<ol><li>c</ol></ul><ruby>a<rp>(<rt>b<rp>)</ruby>
			<table><caption>c<col></colgroup><thead><tr><th>a<tbody><tr><td><table><tr><td>b</table><td>c<tfoot></table>
			<table><tr><td>a</tbody></table>
			<title>a <b></title></head><p>b</body></html>
			<html><head><title>a</title><body><p>b
			<select><optgroup label=a><option>a<optgroup label=b><option>b</select>
			<textarea><div></textarea><script>"<div>"</script><br/><a href=x/>y</a>
			<p><button><div>a</div></button></p><my-card hidden data-x='"' CLASS = "a" @click="b"></my-card>
			<svg/><math><mi>x</mi><mspace/></math><svg><style><![CDATA[a{}]]></style><a href="#b"><g/></a></svg>
			<template><tr><td>a</template>`,
		"line 2: <div> is not closed before the file ends": `<p>⏎<div>`,
		"line 1: <i> is not closed before </b> on line 2":  `<b><i>⏎</b></i>`,
		"is not closed": `<script>let a
			<body><div></body></html>
			<p><span><div></div></span></p>
			<a href=a><a href=b></a></a>
			<ul><li><b>a<li>b</b></ul>
			<svg><g></svg>
			<title>a`,
		"has no open": `</div>
			<p><ul></ul></p>`,
		"takes no end tag":      `<input></input>`,
		"cannot be closed with": `<div/>`,
		"directly in a table":   `<div><td>a</td></div>`,
		"only once":             `<body><body>`,
		"attribute id twice": `<p id=a ID=b>
			<svg id="a" id="a"></svg>`,
		"cut short": `<p>a</p><img src="a.png
			<p>a</p`,
		"stray": `<p class="a><a href="b">c</a>
			<div <p></div>`,
		"never closed":      `<!-- a`,
		"not an end tag":    `<p></ p>`,
		"may not be inside": `<svg><p>a</p></svg>`,
		"must be utf-8":     `<meta charset="utf-7">`,
	}.run(t, (*Checker).HTML)
}

func TestSafeHTML(t *testing.T) {
	cases{
		"": `<script src="/apps/a/b.js#c"></script><iframe src="demo.html"></iframe><img src="a/b:c.png">
			<a href="//example.com">a</a><a href="tel:+1555">b</a><a download href="data:text/csv,a">c</a>
			<img src="data:image/png;base64,AAAA" srcset="data:image/png;base64,AAAA 2x"><link rel=icon href="data:,">
			<script type="importmap">{"imports": {"lib": "./lib.js"}}</script>
			<script type="x-shader/x-vertex">void main() { eval(1.0); }</script>
			<button onclick="location.href = 'next.html'">a</button>`,
		"another site": `<script src="https://example.com/a.js"></script>
			<script src=//example.com/a.js></script>
			<SCRIPT SRC=" &#9;HtTp&colon;example.com"></SCRIPT>
			<script src="/\example.com/a.js"></script>
			<script src="\⏎\example.com/a.js"></script>
			<link rel="stylesheet" href="https://example.com/a.css">
			<link rel="alternate stylesheet" href="https://example.com/a.css">
			<link rel=dns-prefetch href=//example.com>
			<iframe src="https://example.com"></iframe>
			<object data="//example.com"></object>
			<img srcset="a.png 1x,//example.com/b.png 2x">
			<img srcset="a.png, //example.com/b.png">
			<video poster="//example.com/a.png"></video>
			<form action="https://example.com"></form>
			<button formaction="https://example.com">a</button>
			<a href=a ping="a //example.com">a</a>
			<body background="//example.com/a.png">
			<p style="background: url(&quot;//example.com&quot;)">
			<style>@import "//example.com";</style>
			<template><img src="//example.com"></template>
			<noscript><img src="//example.com"></noscript>
			<select><img src="//example.com"></select>
			<noscript><p title="</noscript><img src=//example.com>"></noscript>
			<math><mtext><mglyph><style><img src=//example.com></style></mglyph></mtext></math>
			<svg><image xlink:href="//example.com/a.png"/></svg>
			<script type=importmap>{"scopes": {"/": {"a": "https:\/\/example.com/a.js"}}}</script>`,
		"javascript: URL": `<a href="javascript:void(0)">a</a>
			<a href="&#1;jaVa&#10;script:a()">a</a>
			<math href="javascript:a()"></math>`,
		"data: URL": `<script src="data:text/javascript,a()"></script>
			<iframe src="data:image/svg+xml,<svg/>"></iframe>
			<a href="data:text/html,a">a</a>`,
		"ethereum: URL":   `<a href="ethereum:0x1?value=1">a</a>`,
		"must name a .js": `<script src="notes.txt?.js"></script>`,
		"is not allowed": `<base href="a/">
			<meta http-equiv=" Refresh" content="0;url=a.html">
			<iframe srcdoc="a"></iframe>
			<script type=speculationrules>{}</script>
			<p onclick="&#101;val(a)">
			<p onclick="cookie = 1">
			<p onclick="this.ownerDocument.cookie">
			<script type=" Text/JavaScript">eval(a)</script>`,
		"line 4: eval": `<p>⏎<script⏎>⏎eval(a)</script>`,
		"SVG may not": `<svg><script>a()</script></svg>
			<svg onload="a()"></svg>
			<svg><foreignObject><p>a</p></foreignObject></svg>
			<img src="data:image/svg+xml;base64,PHN2Zz48c2NyaXB0Lz48L3N2Zz4=">`,
	}.run(t, (*Checker).HTML)
}

func TestCSS(t *testing.T) {
	cases{
		"": `@import "a.css"; @import url(../b.css) screen; a { content: "//example.com" }
			@namespace svg url(http://www.w3.org/2000/svg);
			@font-face { src: url(data:font/woff2;base64,AAAA) format("woff2") }
			a { background: image-set("a.png" type("image/png")), url() }`,
		"line 2: a URL in CSS points to another site": `a {⏎background: URL( 'https://example.com' ) }`,
		"another site": `@import"//example.com";
			@\69mport /**/ url(//example.com);
			a { background: url(\2f\2f example.com) }
			a { background: u\rl("ht\⏎tp://example.com") }
			a { background: -webkit-image-set("a.png" 1x, "//example.com" 2x) }
			a { --b: url(//example.com
			@namespace a; a { background: url(//example.com) }`,
		"data: URL": `@import "data:text/css,a{}";`,
		"can hide": `a { background: \75rl(//example.com) }
			a { background: image-set(var(--b) 1x) }
			a { width: expression(b()) }`,
		"broken": `a { background: url(a b) }
			a { content: "a⏎" }`,
	}.run(t, (*Checker).CSS)
}

func TestSVG(t *testing.T) {
	cases{
		"": `<svg xmlns="http://www.w3.org/2000/svg" xmlns:note="https://example.com/ns"><note:a note:b="c"/><use href="icons.svg#a"/></svg>
			<?xml version="1.0" encoding="iso-8859-1"?><!-- a --><svg><image href="data:image/png;base64,AAAA"/><text>onload</text></svg>`,
		"line 2: SVG must be well-formed": `<svg>⏎<g></svg>`,
		"well-formed": `<svg>
			<svg a=b/>
			<svg>&nbsp;</svg>
			<?xml version="1.0" encoding="utf-7"?><svg/>`,
		"one <svg>": `<svg/><svg/>
			<!-- a -->`,
		"must begin with": `<html/>
			<svg xmlns="https://example.com"/>`,
		"no text outside": `<svg/>a`,
		"twice":           `<svg a="1" a="2"/>`,
		"not declared":    `<svg><use xlink:href="#a"/></svg>`,
		"SVG may not": `<svg><script/></svg>
			<svg xmlns:s="http://www.w3.org/2000/svg"><s:script/></svg>
			<svg><foreignObject/></svg>
			<svg><g ONclick="a()"/></svg>
			<svg><img xmlns="http://www.w3.org/1999/xhtml"/></svg>
			<svg xml:base="a/"/>
			<svg><a><set attributeName="xlink:href" to="javascript:a()"/></a></svg>
			<!DOCTYPE svg [<!ENTITY a "b">]><svg/>
			<?xml-stylesheet href="a.css"?><svg/>`,
		"another site": `<svg><use href="https://example.com/a.svg#b"/></svg>
			<svg xmlns:x="http://www.w3.org/1999/xlink"><a x:href="//example.com"/></svg>
			<svg><g fill="url(//example.com#a)"/></svg>
			<svg><style>@imp<!-- -->ort <![CDATA["//example.com"]]></style></svg>`,
		"data: URL": `<svg><use href="data:image/svg+xml,a"/></svg>`,
	}.run(t, (*Checker).SVG)
}

func TestJavaScript(t *testing.T) {
	cases{
		"": `/* eval(a) */ "eval(a)"; ˋWebSocketˋ; /eval(a)/
			function f(eval, location, Function) { eval(a); location = "https://example.com"; location.href = b }
			{ WebSocket(); let WebSocket } (() => { fetch(a); var fetch })()
			chess.eval(); ({ eval: 1, location: 2 }).location = "https://example.com"; jar.cookie; class A { eval() {} }
			import { ethereum } from "./coins.js"; export * from "../a.js"; ethereum.price; import(ˋ./levels/${n}.jsˋ)
			var self = this.a, top = [], parent = {}; self[a]; top[0]; parent[b]; frames[i]; function open(a) {} open(b)
			typeof window; a === window; "ontouchstart" in window; window["innerWidth"]; window.game = {}; window.game[a]
			a instanceof Function; Function.prototype.call; a.constructor.name; new a.constructor("b")
			setTimeout(tick, 1); setInterval(() => {}, 1); const later = f => setTimeout(f); later(tick)
			fetch("data.json"); fetch(ˋlevel${n}.jsonˋ); fetch("/a/" + b); fetch(new URL("a.json", import.meta.url))
			let page = a ? "a.html" : "b.html"; page += "?c=" + c; location.href = page; location.replace(location.pathname + a)
			const url = new URL(location); url.hash = a; location.href = url.toString(); window.open(URL.createObjectURL(b))
			img.src = names[i]; link.href = "https://example.com"; move.action = "go:left"; navigator.clipboard.writeText(a)
			a.innerHTML = "<div><img src='" + b + "'><p onclick='c(" + d + "'>"; a.style.background = ˋurl(${b})ˋ
			if (a) /b'/.test(c); d = e++ / 2 / (f) / g[0] / h.return / 2; d /= 2; for (const m of (/a/).exec(b)) {}
			#!/usr/bin/env node⏎label: for await (const a of b) { continue label } class C { static { a ||= 1n } async *#b() {} }`,
		"line 2: JavaScript does not parse": `let a⏎let a
			a⏎b(;`,
		"put it in parentheses": `{} /a/.test(b)`,
		"use //":                `a<!--b; eval(c)`,
		"line 3: eval":          `a⏎⏎window.eval(b)`,
		"eval is not allowed": `eval(a)
			(0, eval)(a)
			\u0065v\u{61}l(a)
			globalThis["ev" + ˋalˋ](a)
			window["\x65\166al"](a)
			const w = self; w.top?.eval(a)
			const { eval: run } = window
			({ eval: run } = window)
			this.eval(a)
			(function (w) { w.eval(a) })(a || window)
			frame.contentWindow.eval(a)
			var eval; eval(a)
			function f(a = eval) { var eval }
			{ let eval } eval(a)
			(eval(a), Function).prototype
			class A { b = eval(c) }`,
		"Function is not allowed": `new Function(a)
			(() => {}).constructor(a)
			a.constructor.constructor(b)
			[].map["constructor"](a)
			a.b.constructor("return this")
			Object.getPrototypeOf(async function () {}).constructor
			Function.prototype.constructor(a)`,
		"runs it as code": `setTimeout("a()", 1)
			window.setInterval(ˋa(${b})ˋ)
			const code = "a(" + b, later = setTimeout; later(code)
			setTimeout.call(window, "a()")`,
		"another site": `import a from "https://example.com/a.js"
			export * from "\/\/example.com"
			import("//example.com")
			fetch("https://example.com/" + a)
			const host = "example.com", get = url => fetch(url); get("a.json"); get(ˋ//${host}ˋ)
			fetch.apply(null, ["//example.com"])
			const get = fetch.bind(window); get("//example.com")
			fetch(new URL("a", "https://example.com"))
			"use strict"; { function fetch() {} } fetch("//example.com")
			location = "https://example.com"
			var location = "https://example.com"
			top.location.href = "//example.com"
			const { location: here } = document; here.assign("//example.com")
			open("https://example.com")
			new Image().src = "https://example.com/?" + a
			a.setAttribute("SRC", "//example.com")
			a.style.backgroundImage = "url(//example.com)"
			a.innerHTML = ˋ<b>${b}</b><img src="https://example.com/${c}">ˋ
			document.write("<scr" + "ipt src=//example.com>")`,
		"could lead to another site": `fetch(atob(a))
			fetch("http" + a)
			location.href = a.value
			import(a)
			import(a + b)`,
		"blob: URL":  `import(URL.createObjectURL(a))`,
		"no storage": `window.localStorage.setItem("a", 1)`,
		"no workers": `new Worker("w.js")`,
		"javascript: URL": `a.href = "javascript:b()"
			location = "javascript:b()"`,
		"opens a connection": `new WebSocket(a)
			new window.RTCPeerConnection
			new XMLHttpRequest()
			navigator.sendBeacon(a)`,
		"no cookies": `document.cookie
			const d = window.document; d["cookie"] = a
			const { document: { cookie } } = window
			a.setAttribute("onclick", "document.cookie")
			a.insertAdjacentHTML("afterend", "<img onerror=document.cookie>")`,
		"wallet": `window.ethereum?.request(a)
			typeof BinanceChain
			dispatchEvent(new Event("eip6963:requestProvider"))`,
		"beyond this page": `navigator.serviceWorker.register("a.js")`,
		"secrets":          `navigator.clipboard.readText()`,
		"computed name": `window[a]
			const w = globalThis; w[a + "b"]()
			document[a]
			const { [a]: b } = window`,
		"name the property": `Reflect.get(window, a)`,
		"may not create":    `document.createElement("SCRIPT")`,
		"may not set": `location.hostname = a
			a.srcdoc = b`,
		"with statement": `with (a) b`,
	}.run(t, (*Checker).JavaScript)
}

func TestJSON(t *testing.T) {
	cases{
		"": `{"a": [1e999, null]}`,
		"line 2: not valid JSON": `{"a": 1,⏎}
			{}⏎{}`,
	}.run(t, (*Checker).JSON)
}
