// What any bundle may ask of the host. A bundle is admitted only if it keeps
// every rule below, and a refusal names the rules that it breaks.
package policies

import (
	"list"
	"regexp"
	"strings"
)

// The host fills these in: the concrete manifest, and what each module really imports.
manifest: _
imports: {
	protocol: [...string]
	rules: [string]: [...string]
}

// Each rule lists what breaks it. All the lists must be empty.
broken: [string]: [...string]

// A rule has no state, clock or I/O: it can only hash and reply.
broken: "rules-are-pure": [
	for slot, names in imports.rules for name in names if !list.Contains(_pure, name) && !_isStub[name] {
		"rule \(slot) imports \(name)"
	},
]

broken: "known-imports-only": [
	for name in imports.protocol if !list.Contains(list.Concat([_pure, _stateful]), name) && !_isStub[name] {
		"the protocol imports \(name)"
	},
]

// Work on the writer holds up the whole network. A heavy rule runs beside it and may take longer.
broken: "fuel-is-bounded": [
	if manifest.protocol.fuel > 200_000_000 {"the protocol asks for \(manifest.protocol.fuel) fuel; the most is 200000000"},
	for slot, rule in manifest.rules if !rule.heavy && rule.fuel > 200_000_000 {
		"rule \(slot) asks for \(rule.fuel) fuel; the most is 200000000 unless it is marked heavy"
	},
	for slot, rule in manifest.rules if rule.heavy && rule.fuel > 5_000_000_000 {
		"heavy rule \(slot) asks for \(rule.fuel) fuel; the most is 5000000000"
	},
]

// A module is run on its slot's examples before it is accepted, and each may burn all the slot's fuel.
broken: "examples-are-few": [
	for slot, rule in manifest.rules if len(rule.examples) > 16 {"rule \(slot) has \(len(rule.examples)) examples; the most is 16"},
	if _exampleFuel > 20_000_000_000 {"the examples, each at its slot's fuel, ask for \(_exampleFuel); the most is 20000000000"},
]

broken: "memory-is-bounded": [
	if manifest.protocol.memoryMiB > 256 {"the protocol asks for \(manifest.protocol.memoryMiB) MiB; the most is 256"},
	for slot, rule in manifest.rules if rule.memoryMiB > 512 {"rule \(slot) asks for \(rule.memoryMiB) MiB; the most is 512"},
]

broken: "host-paths-are-reserved": [
	for path in _paths if path =~ "^/(_skep(/.*)?|mcp|mcp/messages|auth/challenge|auth/verify)$" {"\(path) is the host's"},
	if manifest.name == "mcp" || manifest.name == "auth" {"a network named \(manifest.name) would be mounted on the host's paths"},
]

broken: "path-parameters-differ": [
	for path in _paths if !list.UniqueItems([for part in strings.Split(path, "/") if strings.HasPrefix(part, "{") {regexp.Find(_parameter, part)}]) {
		"\(path) names one parameter twice"
	},
]

// Which of them served a request would be left to chance.
broken: "routes-are-distinct": [
	for _, rivals in _byPattern if len(rivals) > 1 {
		"\(strings.Join(list.SortStrings([for name, _ in rivals {name}]), " and ")) match the same requests"
	},
	if manifest.site != _|_ for path in _ownPaths if strings.HasPrefix(path+"/", manifest.site.path+"/") {"\(path) is within the site's path"},
]

broken: "templates-are-pages": [
	for template in manifest.templates if !list.Contains([for file in manifest.pages {file}], template) {"no page has the file \(template)"},
]

// A signature for one host, wallet or moment must be of no use for another.
broken: "statement-binds-the-token": [
	if manifest.signIn != _|_ for field in ["{address}", "{audience}", "{nonce}", "{issuedAt}", "{expiresAt}"]
	if !strings.Contains(manifest.signIn.statement, field) {"the sign-in statement lacks \(field)"},
]

broken: "tokens-are-short-lived": [
	if manifest.signIn != _|_ if manifest.signIn.lifetimeSeconds > 86_400 {"a token would last more than a day"},
]

broken: "wallets-can-sign-in": [
	if manifest.signIn == _|_ for name, endpoint in _endpoints if endpoint.access == "wallet" {
		"\(name) is for wallets, but the bundle has no signIn"
	},
]

broken: "scopes-are-declared": [
	for name, endpoint in _endpoints if endpoint.scope != _|_ if endpoint.access != "wallet" || !list.Contains(_scopes, endpoint.scope) {
		"\(name) needs the scope \(endpoint.scope), which its callers do not get"
	},
]

broken: "signed-messages-need-a-wallet": [
	for name, endpoint in _endpoints if endpoint.signed != _|_ if endpoint.access != "wallet" {"\(name) takes a signed message from no wallet"},
]

broken: "capabilities-need-a-wallet": [
	for name, endpoint in _endpoints if endpoint.grants != _|_ || endpoint.needs != _|_ if endpoint.access != "wallet" {
		"\(name) has a capability for no wallet"
	},
]

broken: "operator-replies-stay-home": [
	for name, route in manifest.routes if route.access == "operator" && route.cors {"\(name) would be open to other origins"},
]

_pure: ["skep.read", "skep.reply", "skep.keccak256", "skep.sha256", "skep.recover"]
_stateful: [
	"skep.refuse", "skep.rule", "skep.facts", "skep.tool_check", "skep.calldata",
	"skep.state_get", "skep.state_put", "skep.state_delete", "skep.state_scan",
	"skep.timer_set", "skep.timer_cancel",
	"skep.ledger_post", "skep.ledger_reverse", "skep.ledger_balance",
	"skep.effect_request", "skep.effect_cancel", "skep.deployment_get",
	"skep.event_publish", "skep.site_commit",
	"skep.access_set", "skep.pause_get", "skep.pause_set", "skep.secret_set",
]

// What language runtimes import in order to start. The sandbox answers with fixed values, and has no files or sockets.
_isStub: {
	for names in list.Concat([[imports.protocol], [for names in imports.rules {names}]]) for name in names {
		(name): name == "env.abort" || strings.HasPrefix(name, "wasi_snapshot_preview1.") && !strings.Contains(name, ".sock_")
	}
}

_exampleFuel: list.Sum([for rule in manifest.rules {len(rule.examples) * rule.fuel}])

_endpoints: {
	for name, tool in manifest.tools {"tool \(name)": tool}
	for name, route in manifest.routes {(name): route}
}
_ownPaths: [
	for name, _ in manifest.routes {strings.SplitN(name, " ", 2)[1]},
	for path, _ in manifest.pages {path},
	if manifest.events != _|_ {manifest.events.path},
]
_paths: [for path in _ownPaths {path}, if manifest.site != _|_ {manifest.site.path}]
_parameter: "\\{[A-Za-z]+\\}"
_byPattern: {
	for name, _ in manifest.routes {(regexp.ReplaceAll(_parameter, name, "{}")): (name): true}
	for path, _ in manifest.pages {"GET \(regexp.ReplaceAll(_parameter, path, "{}"))": "the page \(path)": true}
	if manifest.events != _|_ {"GET \(manifest.events.path)": "the events' path": true}
}
_scopes: [if manifest.signIn != _|_ for scope in manifest.signIn.scopes {scope}]
