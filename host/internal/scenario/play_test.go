package scenario_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachKindOfStepDoesWhatItSays(t *testing.T) { passes(t, probe, "testdata") }

// probeSetup takes up the first line of a file.
const probeSetup = `scenarios: [_]: {deployedOn: "Base", wallets: ["bob"], charter: {chains: ["Base"], guards: echo: "output: n: <=100", ` +
	`assets: GOLD: {decimals: 2, issuable: true, caps: [{window: "1h", total: "5"}], onChain: {by: "mint", contract: "token"}}}}`

func TestAFailureSaysWhereAndWhy(t *testing.T) {
	const (
		armBroken = `{route: "POST /arm", input: {key: "broken", n: 60}},`
		issue     = `{route: "POST /post", input: {key: "k", asset: "GOLD", from: "issuer", to: "$bob", amount: "150"}},`
		pay       = issue + `{route: "POST /effect", input: {key: "k", kind: "pay", asset: "GOLD", wallet: "$bob", amount: "150"}},`
	)
	cases := []struct {
		before, step string
		phrases      []string
	}{
		{"", `as: "alice", tool: "whoami", want: {caller: "$bob", rol: "wallet"}`, []string{`- want    caller: "0x`, `" ($bob)`, `" ($alice)`, "+ got     rol: (no such field)"}},
		{"", `route: "POST /count", input: refuse: true`, []string{"it was refused with asked_to", `step      {"input":{"refuse":true},"route":"POST /count"}`}},
		{"", `route: "POST /count", refused: "asked_to"`, []string{"it was not refused, but asked_to is wanted", `answer    {"n":1}`}},
		{"", `tool: "count", refused: "forbidden"`, []string{"it was refused with unauthorized, but forbidden is wanted"}},
		{"", `route: "GET /nowhere", refused: "not_found"`, []string{`the network has no route "GET /nowhere"`}},
		{"", `tool: "none", refused: "invalid_input"`, []string{`the network has no tool "none"; it has ["count"`}},
		{"", `tool: "hello", input: x: "$alcie"`, []string{"$alcie is none of"}},
		{"", `tool: "hello", keep: id: "caler"`, []string{"keep.id: the answer has no caler"}},
		{"", `tool: "hello", keep: bob: "role"`, []string{"$bob has a meaning already"}},
		{"", `tool: "hello", lacks: ["role"]`, []string{`lacks: the answer has role: "public"`}},
		{`{tool: "hello"},`, `tool: "hello", lacks: ["rol"]`, []string{`no earlier answer had a field "rol"`}},
		{"", `route: "POST /misbehave", refused: "plugin_failed"`, []string{"a plugin failed", "a secret of the state", "main.misbehave"}},
		{"", `rule: "echo", input: n: 101`, []string{"a plugin failed", "rule echo: the charter's", "101"}},
		{"", `rule: "echo", input: n: 101, fails: "as told"`, []string{`a plugin failed, but not with "as told"`}},
		{"", `wait: "1h", fails: "mended"`, []string{`nothing failed, but a failure with "mended" is wanted`}},
		{armBroken, `wait: "1h"`, []string{"not mended yet", "handler: alarm; at 2030-01-01T00:01:00Z", "stack     "}},
		{"", `route: "POST /receipts", input: {chain: "Base", hashes: ["0x01"]}, want: ["absent"]`, []string{`0: "unreachable"`, `uncanned  chain.receipt {"chain":"Base","tx":"0x01"}`}},
		{"", `route: "POST /publish", input: {topic: "global", type: "a"}, publishes: [{type: "b"}]`, []string{`+ got     publishes.0.type: "a"`}},
		{"", `route: "POST /publish", input: {topic: "global", type: "a"}, publishes: []`, []string{"the events are not as wanted"}},
		{"", `site: "a.txt": "hi"`, []string{`+ got     a.txt: false`}},
		{"", `services: ipa: {}`, []string{`the charter has no service "ipa"`}},
		{"", `facts: Bsae: {}`, []string{`the charter does not let the network read "Bsae"`}},
		{issue, `balances: GOLD: bob: "15"`, []string{`- want    GOLD.bob: "15"`, `+ got     GOLD.bob: "1.5"`}},
		{"", `balances: GOLD: bbo: "0"`, []string{`"bbo" is neither one of the wallets`}},
		{"", `balances: GOLD: {}`, []string{"names no account"}},
		{pay, `effects: []`, []string{`"tokens":"1.5"`}},
		{pay, `effect: tokens: "2", outcome: "done"`, []string{"none of the 1 effects that wait matches"}},
		{pay + `{as: "operator", route: "POST /pause", input: n: 1},`, `effect: key: "k", outcome: "done"`, []string{"no host would sign the effect now"}},
		{"", `watcher: "signings", events: [{name: "Signed", args: {guest: "x", amount: 1, note: ""}}]`, []string{"argument 1 is no address guest"}},
		{"", `as: "alice", tool: "mirror", input: x: "\u001b[2J\u009b\u202e", want: x: ""`, []string{`+ got     x: "\u001b[2J  "`}},
	}
	source := probeSetup + "\n_step: {}"
	for i, c := range cases {
		source += fmt.Sprintf("\nscenarios: c%d: steps: [%s\n_step & {%s}]", i, c.before, c.step)
	}
	failures := strings.Split(output(t, probe, source), "FAIL  ")[1:]
	if len(failures) != len(cases) {
		t.Fatalf("%d of %d failed:\n%s", len(failures), len(cases), failures)
	}
	for i, c := range cases {
		says(t, failures[i], append(c.phrases, fmt.Sprintf("scenarios/first.cue:%d: step ", 4+2*i))...)
	}
}

func TestDrawsFollowFromTheSeedAlone(t *testing.T) {
	report := play(t, probe, project(t, `
		scenarios: [_]: steps: [{route: "POST /draw", input: key: "$uuid", want: "shown"}]
		scenarios: {first: {}, again: {}, other: seed: "2"}`))
	drew := map[string]any{}
	for _, result := range report.Scenarios {
		drew[result.Name] = result.Failure.Got
	}
	if drew["first"] != drew["again"] || drew["first"] == drew["other"] {
		t.Errorf("they drew %v", drew)
	}
}
