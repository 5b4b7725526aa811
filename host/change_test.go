package host_test

import (
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

func TestABadChangeIsRefusedWithItsReasonAndHarmsNothing(t *testing.T) {
	d := deskOf(t, startProbe(t))
	alice, bob := newKey(t), newKey(t)
	first := d.signed(d.draft(quorum(2, "0s", alice, bob, d.operator)), d.operator)
	d.submit(first).Is("state", "applied")
	d.signers = []*ecdsa.PrivateKey{alice, bob}
	d.ship(quorum(2, "0s", alice, bob))
	d.Post("/post", posting("k", "GOLD", "issuer", "pool", 1)).OK()
	before := d.status().At("journal")

	d.reviewSays("Params are not judged", set("greeting", "welcome"))
	good := d.draft(set("greeting", "welcome"))
	resigned := func(alter func(*change.File)) change.File {
		file := good
		alter(&file)
		file.Change.Replaces = file.Before.Digest()
		return d.signed(file, alice, bob)
	}
	altered := d.signed(good, alice, bob)
	altered.Change.Params = strings.Replace(good.Change.Params, "welcome", "welcomd", 1)
	withoutBundle := d.signed(d.draft(repack(setting(t, "2", "version"))), alice, bob)
	damaged := withoutBundle
	packed := slices.Clone(damaged.Bundles[damaged.Change.Bundle])
	packed[len(packed)/2] ^= 1
	withoutBundle.Bundles, damaged.Bundles = nil, map[string][]byte{damaged.Change.Bundle: packed}
	unfit := func(edits ...revision) change.File { return d.signed(d.draft(edits...), alice, bob) }
	inEcho := func(file string) revision {
		return repack(func(files map[string][]byte) { files["rules/echo.wasm"] = files[file] })
	}

	for _, c := range []struct {
		code, phrase string
		file         change.File
	}{
		{"unsigned", "no signature", good},
		{"too_few_signatures", "1 of the 2", d.signed(good, alice)},
		{"signed_twice", ethsig.Address(alice), d.signed(good, alice, alice)},
		{"not_a_signer", ethsig.Address(d.operator), d.signed(good, alice, d.operator)},
		{"other_network", "another", resigned(func(f *change.File) { f.Change.Network = "another" })},
		{"other_instance", "another instance", resigned(func(f *change.File) { f.Change.Instance = strings.Repeat("a", 26) })},
		{"outdated_change", "version 3 is in force", first},
		{"outdated_change", "not the one in force", resigned(func(f *change.File) { f.Before.Note = "a version 3 that never was" })},
		{"bad_signature", "altered", altered},
		{"bad_change", "is not one that the change names", damaged},
		{"unfit_change", "lacks its bundle", withoutBundle},
		{"unfit_change", "rules-are-pure: rule echo imports skep.state_put", unfit(inEcho("protocol.wasm"))},
		{"unfit_change", "rule echo: output", unfit(repack(setting(t, object{"type": "string"}, "rules", "echo", "output")))},
		{"unfit_change", "examples[0]", unfit(repack(setting(t, []any{object{"n": 1, "misbehave": "panic"}}, "rules", "echo", "examples")))},
		{"unfit_change", `of the network \"other\"`, unfit(repack(setting(t, "other", "name")))},
		{"unfit_change", "params: greeting", resigned(func(f *change.File) { f.Change.Params = `{"bonus":0,"greeting":1}` })},
		{"unfit_change", "canonical", resigned(func(f *change.File) { f.Change.Params = `{"bonus":0,"greeting":"a","greeting":"b"}` })},
		{"unfit_change", "could never be changed again", unfit(amend(`{"signers":[]}`))},
		{"unfit_change", `guards \"ecco\"`, unfit(amend(`{"guards":{"ecco":"output: n: <1"}}`))},
		{"unfit_change", "GOLD.decimals: cannot change", unfit(amend(`{"assets":{"GOLD":{"decimals":3}}}`))},
		{"needs_migration", "no migration from it", unfit(repack(setting(t, 2, "layout")))},
	} {
		d.submit(c.file).Refusal(409, c.code).Says(c.phrase)
	}
	d.Post(changesPath, d.signed(good, alice, bob)).Refusal(401, "unauthorized")
	d.AsOperator().Post(changesPath, "{").Refusal(409, "bad_change")

	d.status().Is("journal", before)
	d.Get("/whoami").Is("greeting", "hello", "version", 3)
	d.submit(d.signed(good, bob, alice)).Is("state", "applied")
	d.Restart()
	d.Get("/whoami").Is("greeting", "welcome", "version", 4)

	d.ship(amend(`{"assets":{"GOLD":null}}`))
	d.try(amend(`{"assets":{"GOLD":{"decimals":3}}}`)).Refusal(409, "unfit_change").Says("GOLD.decimals: cannot change")
	d.ship(amend(`{"assets":{"GOLD":{"decimals":2}}}`))
}

func TestATimelockShowsAChangeToAllAndLetsAnySignerStopIt(t *testing.T) {
	d := deskOf(t, startProbe(t))
	alice, bob := newKey(t), newKey(t)
	d.ship(quorum(2, "24h", d.operator, alice, bob))
	d.signers = append(d.signers, alice)

	// It is the timelock in force that counts, and the signers in force.
	coup := d.signed(d.draft(quorum(1, "0s", alice), set("greeting", "mine")), d.signers...)
	d.submit(coup).Is("state", "pending")
	d.try(set("greeting", "second")).Refusal(409, "change_pending")
	d.Clock.Skip(23 * time.Hour)
	d.Restart()
	d.Get(changesPath).Is("changes.#", 3, "changes.2.state", "pending").Says("mine")
	d.statusSays("The change to version 3", "pending until")
	d.Get("/whoami").Is("greeting", "hello")

	must(t, d.network.SetPaused(t.Context(), true))
	d.Post("/count", nil).Refusal(503, "paused")
	d.Post("/_skep/networks/probe/resume", nil).Refusal(401, "unauthorized")

	d.cancel(coup, newKey(t)).Refusal(409, "not_a_signer")
	d.Post(changesPath+"/cancel", coup.Change.Signatures[0]).Refusal(409, "bad_signature")
	d.cancel(coup, bob).OK()
	d.cancel(coup, bob).Refusal(409, "nothing_pending")
	d.submit(coup).Refusal(409, "cancelled")

	d.try(set("greeting", "agreed")).Is("state", "pending")
	d.cancel(coup, bob).Refusal(409, "bad_signature")
	idle := d.status().At("journal.entries")
	d.Clock.Skip(23 * time.Hour)
	hosttest.Eventually(t, "the host has given a sign of life", func() bool { return d.status().At("journal.entries") != idle })

	// Nobody can see or cancel it while the host is down.
	const down = 48 * time.Hour
	d.Stop()
	d.Clock.Skip(down)
	d.Restart()
	if open := d.history().Open(); open == nil || open.Due().Sub(d.Clock.Now()).Round(10*time.Minute) != time.Hour {
		t.Fatalf("want an hour left of %+v", open)
	}
	d.Get("/whoami").Is("greeting", "hello")
	d.Clock.Skip(time.Hour)
	d.await("change.number", 3)
	d.Get("/whoami").Is("greeting", "agreed")
	must(t, d.network.SetPaused(t.Context(), false))
	d.Post("/count", nil).OK()

	wantReplays(t, d.Host)
	history := d.history()
	if applied := history.InForce(); history[2].CancelledBy.Signer != ethsig.Address(bob) || applied.EndedAt-applied.AcceptedAt < (24*time.Hour+down).Milliseconds() {
		t.Errorf("the history ends with %+v and %+v", history[2], applied)
	}
	if signs := slices.DeleteFunc(journalOf(t, d.Host), func(e *engine.Entry) bool { return e.Handler != "alive" }); len(signs) > 3 {
		t.Errorf("%d signs of life for three leaps of the clock", len(signs))
	}
}

func TestASwitchFailsNoCallAndDropsNoConnection(t *testing.T) {
	d := deskOf(t, startProbe(t))
	agent, _ := d.SignIn(hosttest.NewWallet())
	stream := agent.Listen()
	stream.Request(object{"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": object{"protocolVersion": "2024-11-05"}}).OK()

	var load sync.WaitGroup
	var counted atomic.Int64
	var enough atomic.Bool
	for _, call := range []func() hosttest.Reply{
		func() hosttest.Reply { counted.Add(1); return agent.Tool("count", nil) },
		func() hosttest.Reply { counted.Add(1); return d.Post("/rule", object{"slot": "slow", "n": 1}) },
		func() hosttest.Reply { counted.Add(1); return d.Post("/rule", object{"slot": "echo@1", "n": 1}) },
		func() hosttest.Reply { return agent.Tool("whoami", nil) },
	} {
		load.Go(func() {
			for !enough.Load() {
				if reply := call(); reply.Refused {
					t.Errorf("a call failed: %s", reply.Text)
					return
				}
			}
		})
	}
	const changes = 5
	for i := range changes - 1 {
		d.ship(set("bonus", i+1))
	}
	d.ship(repack(editManifest(t, func(m object) {
		tools := m["tools"].(object)
		tools["reflect"], m["mcp"].(object)["instructions"] = tools["mirror"], "Reflect."
		delete(tools, "mirror")
		delete(m["routes"].(object), "POST /draw")
	})))
	enough.Store(true)
	load.Wait()
	d.Get("/peek").Is("count", counted.Load())

	for range changes {
		if _, event := stream.Next(); !strings.Contains(event, "notifications/tools/list_changed") {
			t.Fatalf("the stream has %q", event)
		}
	}
	stream.Request(object{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}).Says(`"reflect"`).Hides(`"mirror"`)
	stream.Request(hosttest.ToolCall("reflect", object{"a": 1})).ToolResult().Is("a", 1)
	agent.Post("/mcp", object{"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": object{"protocolVersion": "2025-06-18"}}).Is("result.instructions", "Reflect.")
	d.Post("/draw", nil).Refusal(404, "not_found")
	hosttest.Eventually(t, "the protocol has been told", func() bool { return d.Get("/peek").At("changes") == fmt.Sprint(changes) })
	wantReplays(t, d.Host)
}

func TestACallThatASwitchOvertakesIsCheckedAgainstTheNewVersion(t *testing.T) {
	asked, answer := make(chan struct{}, 8), make(chan struct{})
	node := devchain.NewProxy(t, chaintest.NewNode(t, 1).URL)
	node.Intercept(func(method string, _ []json.RawMessage) (any, *devchain.RPCError, bool) {
		if method == "eth_getTransactionReceipt" {
			asked <- struct{}{}
			<-answer
		}
		return nil, nil, false
	})
	d := deskOf(t, startProbe(t, func(c *host.Config) { c.Chains["Ethereum"] = host.ChainConfig{RPC: host.URLs{node.URL}, Timeout: "1m"} }))
	reply := make(chan hosttest.Reply)
	go func() {
		reply <- d.Post("/receipts", object{"chain": "Ethereum", "hashes": []string{pangletest.Hash()}})
	}()
	<-asked
	d.ship(repack(setting(t, "operator", "routes", "POST /receipts", "access")))
	close(answer)
	(<-reply).Refusal(401, "unauthorized")
	d.Get("/peek").Is("count", 0)
}

func TestWorkStaysWithItsVersionUntilThatIsWithdrawn(t *testing.T) {
	d := deskOf(t, startProbe(t))
	under := func(slot string, version int) hosttest.Reply {
		return d.Post("/rule", object{"slot": slot, "version": version, "n": 20})
	}
	d.ship(set("bonus", 1))
	d.ship(set("bonus", 2), repack(func(files map[string][]byte) { files["rules/echo.wasm"] = files["rules/slow.wasm"] }))
	d.Restart()
	for version, want := range map[int]int{1: 20, 2: 21, 3: 40} {
		under("echo", version).Is("n", want)
	}
	under("slow", 1).Is("n", 40)
	under("echo", 4).Refusal(500, "plugin_failed")
	under("none", 1).Refusal(500, "plugin_failed")

	d.ship(d.rollBack(2), set("bonus", 3))
	for version, want := range map[int]int{1: 20, 2: 21, 3: 23, 4: 23} {
		under("echo", version).Is("n", want)
	}
	d.ship(amend(`{"guards":{"echo":"output: n: !=21"}}`))
	under("echo", 2).Refusal(500, "plugin_failed")
	d.ship(func(draft *change.Draft) error { draft.Withdraws = 2; return nil })
	for version, want := range map[int]int{1: 20, 2: 23, 3: 23} {
		under("echo", version).Is("n", want)
	}

	// More versions than stay in memory.
	for bonus := 7; bonus <= 16; bonus++ {
		d.ship(set("bonus", bonus))
	}
	for i := range 20 {
		under("echo", 7+i%10).Is("n", 27+i%10)
	}
	wantReplays(t, d.Host)
	entries := journalOf(t, d.Host)
	if slot := entries[len(entries)-2].Rules[0].Slot; slot != "echo@15" {
		t.Errorf("the journal names the rule %q", slot)
	}
}

func TestWorkWaitsOutABrokenRuleAndTheOperatorIsTold(t *testing.T) {
	t.Parallel()
	r := startReporting(t, "{}", "{}")
	d, h, agent := r.desk, r.Host, r.agent
	earned := func() string { agent.SignInAgain(); return agent.Talk("standing", nil).OK().At("reputation") }

	const guard = `{"guards":{"scoring":"if input.nthToday > 1 {output: amount: \"0\"}"}}`
	d.ship(amend(guard))
	for range 3 {
		agent.Discover("Large Token Transfer", r.token, r.mine(0)).OK()
	}
	hosttest.Eventually(t, "two checks are parked", func() bool {
		h.Clock.Skip(time.Minute)
		return d.status().At("failedTimers.0.parked") == "true" && d.status().At("failedTimers.1.parked") == "true"
	})
	d.statusSays("work that failed is waiting", "Failures of the rule scoring", "guards.scoring is broken")
	if earned() != "10" {
		t.Errorf("the agent has %s, want only the 10 that the guard lets through", earned())
	}

	// One of the two is then over the cap, until a change raises it.
	d.ship(d.rollBack(1), amend(`{"assets":{"PANG":{"caps":[{"window":"24h","perWallet":"25"}]}}}`))
	hosttest.Eventually(t, "the work is done", func() bool {
		return d.status().At("failedTimers") == "[]" && d.status().At("denials.counts.over_cap") != "(absent)"
	})
	d.status().Is("troubles", "[]")
	if earned() != "20" {
		t.Errorf("the agent has %s, want 20", earned())
	}
	d.ship(d.rollBack(1))
	hosttest.Eventually(t, "the last is paid", func() bool { return earned() == "30" })
	wantReplays(t, h)
}

func TestAChangeMovesWatchersAndContracts(t *testing.T) {
	n := startOnChain(t)
	d, guest := deskOf(t, n.Host), someone()
	d.try(amend(`{"assets":{"PAPER":{"onChain":{"by":"transfer","contract":"dollar"}}}}`)).Refusal(409, "unfit_change").Says("it has 6 decimals")

	d.ship(set("greeting", "hi"))
	n.sign(guest, 1, "after a switch")
	n.awaitEvents(1)

	// The charter moves the token, and wants a wallet that the config lacks.
	elsewhere := strings.ToLower(pangletest.Address())
	d.ship(amend(fmt.Sprintf(`{"contracts":{"token":{"address":%q}},"assets":{"COIN":{"onChain":{"wallet":"second"}}}}`, elsewhere)))
	n.Restart()
	d.statusSays("lacks the contract token at " + elsewhere + ", the wallet second")
	n.Post("/post", posting("k", "GOLD", "issuer", guest, 5)).OK()
	n.Post("/effect", payment("k", "GOLD", guest, 5)).Refusal(400, "not_allowed").Says("has moved the contract token")

	d.ship(d.rollBack(2))
	n.Post("/effect", payment("k", "GOLD", guest, 5)).OK()
	n.await("k", 1).Is("0.done", true)
	n.wantPaid(guest, 5)
	n.Get("/events").Is("#", 1)
	wantReplays(t, n.Host)
}

func TestAnyoneCanFetchWhatRunsAndNothingElse(t *testing.T) {
	d := deskOf(t, startProbe(t))
	original, _ := buildProbe()
	if running := d.Get("/_skep/networks/probe/bundle").OK(); running.Text != string(original) {
		t.Error("the running bundle is not the one that was installed")
	}
	d.Get("/_skep/networks/probe/bundles/"+strings.Repeat("0", 64)).Refusal(http.StatusNotFound, "unknown_bundle")
	d.Get(changesPath+"?from=-1").Refusal(400, "invalid_input")
	d.Get(changesPath+"?from=7").Is("changes", "[]")
}
