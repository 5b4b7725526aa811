package host_test

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
)

func TestAMisbehavingPluginFailsOnlyItsOwnCall(t *testing.T) {
	h := startProbe(t)
	faults := []struct {
		path  string
		order object
		cause string
	}{
		{"/misbehave", object{"misbehave": "loop"}, "protocol: out of fuel"},
		{"/misbehave", object{"misbehave": "read"}, "protocol: out of fuel"},
		{"/misbehave", object{"misbehave": "scan"}, "protocol: out of fuel"},
		{"/misbehave", object{"misbehave": "recurse"}, "too deep"},
		{"/misbehave", object{"misbehave": "eat"}, "out of memory"},
		{"/misbehave", object{"misbehave": "panic"}, "a secret of the state"},
		{"/misbehave", object{"misbehave": "write", "n": 400}, "wrote more than one call may"},
		{"/misbehave", object{"misbehave": "write", "n": 1 << 20}, "wrote more than one call may"},
		{"/misbehave", object{"misbehave": "key"}, "longer than 255"},
		{"/rule", object{"slot": "echo", "misbehave": "loop"}, "rule echo: out of fuel"},
		{"/rule", object{"slot": "echo", "misbehave": "panic"}, "as told"},
		{"/rule", object{"slot": "echo", "n": -1}, "rule echo: its output breaks the slot's contract: n"},
		{"/rule", object{"slot": "slow", "n": -1}, "rule slow: its output breaks the slot's contract: n"},
		{"/rule", object{"slot": "echo", "n": 101}, "guards.echo is broken"},
		{"/rule", object{"slot": "echo", "key": "unknown"}, "protocol: the input of rule echo breaks the slot's contract: key"},
		{"/rule", object{"slot": "none"}, "no rule slot"},
		{"/pause-unasked", object{"n": 1}, "only an operator's call"},
	}
	for i, fault := range faults {
		// The neighbour may well share the failing call's group.
		var both sync.WaitGroup
		both.Go(func() { h.Post("/count", nil) })
		h.Post(fault.path, fault.order).Refusal(500, "plugin_failed").Hides("secret")
		both.Wait()
		h.Get("/peek").Is("count", i+1)
	}
	h.Get("/scribble").Refusal(500, "plugin_failed")
	h.Post("/rule", object{"slot": "echo", "n": 100}).Is("n", 100)
	h.Post("/rule", object{"slot": "slow", "n": 100}).Is("n", 200)
	h.Get("/peek").Is("count", len(faults)+2)

	if verified := wantReplays(t, h); verified.Exhausted == 0 {
		t.Error("no call ran out of fuel")
	}
	failed := slices.DeleteFunc(journalOf(t, h), func(e *engine.Entry) bool { return e.Failure == "" })
	if len(failed) != len(faults) {
		t.Fatalf("%d failures are journaled, want %d", len(failed), len(faults))
	}
	for i, entry := range failed {
		if !strings.Contains(entry.Failure, faults[i].cause) || len(entry.Writes) > 0 {
			t.Errorf("%v left %d writes and the cause %q, want none and %q", faults[i].order, len(entry.Writes), entry.Failure, faults[i].cause)
		}
	}
}

func TestOnlyAHeavyRuleMayTakeAndGiveMoreThanAReplyHolds(t *testing.T) {
	t.Parallel()
	h := hosttest.Start(t, nil, probeFile(t, func(files map[string][]byte) {
		files[bundle.FileManifest] = bytes.ReplaceAll(files[bundle.FileManifest], []byte("20000000"), []byte("200000000"))
	}))
	const size = 8<<20 + 1
	h.Post("/pad", object{"slot": "slow", "n": size}).Is("n", size)
	h.Post("/pad", object{"slot": "echo", "n": size}).Refusal(500, "plugin_failed")
	h.AsOperator().Get("/_skep/networks/probe/status").Says("light rules come to more than 8 MiB")
	wantReplays(t, h)
}

func TestEveryCallStartsFromTheSnapshot(t *testing.T) {
	h := startProbe(t, func(c *host.Config) { c.Networks["probe"] = host.NetworkConfig{Params: []byte(`{"greeting":"hi"}`)} })
	for range 3 {
		h.Get("/whoami").Is("callsSeen", 1, "greeting", "hi")
	}
}

func TestTheJournalHoldsEveryCommandAndRebuildsTheState(t *testing.T) {
	h := startProbe(t)
	wallet := hosttest.NewWallet()
	proof := h.Proof(wallet)
	token := h.Post("/auth/verify", proof).OK().At("token")
	var all sync.WaitGroup
	for i := range 40 {
		all.Go(func() { h.Post("/count", object{"refuse": i%4 == 0}) })
	}
	all.Wait()
	h.Restart()
	h.Get("/peek").Is("count", 30)
	h.Post("/rule", object{"slot": "echo", "n": 7}).OK()
	h.Post("/arm", object{"key": "later", "n": 3600}).OK()
	h.Post("/post", object{"key": "k", "asset": "GOLD", "from": "issuer", "to": wallet.Address, "amount": "5"}).OK()
	head := h.AsOperator().Get("/_skep/networks/probe/status").At("journal.entries")

	entries := journalOf(t, h)
	if want := 1 + 1 + 40 + 3; len(entries) != want || head != fmt.Sprint(want) {
		t.Fatalf("the journal has %d entries and its head is %s, want %d: an install, a sign-in and the commands", len(entries), head, want)
	}
	if rules := entries[42].Rules; len(rules) != 1 || string(rules[0].Input) != `{"n":7}` || string(rules[0].Output) != `{"n":7}` {
		t.Errorf("the rule's run is recorded as %s", rules)
	}
	rebuilt := map[string]string{}
	for _, entry := range entries {
		for _, write := range entry.Writes {
			if rebuilt[write.Key] = string(write.Value); write.Deleted {
				delete(rebuilt, write.Key)
			}
		}
	}
	inStore(t, h, func(db *store.DB) {
		state := db.Network("probe").Snapshot()
		defer state.Discard()
		stored := map[string]string{}
		seeds, err := state.Get(store.KeySecret)
		must(t, err)
		must(t, state.Scan(store.Range{}, func(key string, value []byte) bool {
			if strings.HasPrefix(key, store.AreaJournal) {
				for _, secret := range []string{string(seeds), token, proof["signature"].(string)[2:], hosttest.AdminKey} {
					if bytes.Contains(value, []byte(secret)) {
						t.Errorf("the journal holds the secret %s", secret)
					}
				}
			} else if key != store.KeySecret {
				stored[key] = string(value)
			}
			return true
		}))
		if !maps.Equal(stored, rebuilt) {
			t.Errorf("the journal's writes give\n%q\nbut the state is\n%q", rebuilt, stored)
		}
	})
}

func TestARepeatWithAnIdempotencyKeyGetsTheFirstAnswer(t *testing.T) {
	h := startProbe(t, func(c *host.Config) { c.Proxies = []string{"127.0.0.1"} })
	keyed := h.With("Idempotency-Key", "one")
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if got := keyed.Post("/count", nil).Text; got != `{"n":1}` {
				t.Errorf("a repeat got %s", got)
			}
		})
	}
	all.Wait()
	h.Restart()
	keyed.Post("/count", nil).Is("n", 1)
	keyed.Post("/count", object{"other": "input"}).Refusal(409, "idempotency_conflict")
	h.With("Idempotency-Key", strings.Repeat("k", 201)).Post("/count", nil).Refusal(400, "invalid_input")

	refused := h.With("Idempotency-Key", "two")
	refused.Post("/draw", object{"refuse": true}).Refusal(400, "asked_to")
	h.Post("/mend", nil).OK()
	refused.Post("/draw", object{"refuse": true}).Refusal(400, "asked_to")

	// Keys are each wallet's own.
	call := hosttest.ToolCall("count", nil)
	call["params"].(object)["_meta"] = object{"skep/idempotencyKey": "one"}
	for want := 2; want <= 3; want++ {
		agent, _ := h.SignIn(hosttest.NewWallet())
		agent.Post("/mcp", call).ToolResult().Is("n", want)
		agent.Post("/mcp", call).ToolResult().Is("n", want)
	}
	// A stranger's are those of its network address.
	keyed.With("X-Forwarded-For", "203.0.113.1").Post("/count", nil).Is("n", 4)
}

func TestASeedCannotBeRerolledByRetrying(t *testing.T) {
	h := startProbe(t)
	order := object{"refuse": true}
	drew := h.Post("/draw", order).At("drew")
	h.Post("/count", nil).OK()
	h.Clock.Skip(time.Hour)
	h.Restart()
	h.Post("/draw", order).Is("drew", drew)
	h.Post("/mend", nil).OK()
	h.Post("/draw", order).OK().Says(drew)
	h.Post("/draw", order).OK().Hides(drew)

	other := hosttest.Start(t, nil, probeFile(t, nil))
	other.Post("/draw", order).Refusal(400, "asked_to").Hides(drew)
}

func TestFactsAreFetchedOffTheWriterAndRecorded(t *testing.T) {
	node := chaintest.NewNode(t, 1)
	h := startProbe(t, func(c *host.Config) {
		c.Chains["ethereum"] = host.ChainConfig{RPC: host.URLs{node.URL + "/an-api-key"}, Timeout: "60s"}
		c.Chains["Polygon"] = host.ChainConfig{RPC: host.URLs{chaintest.NewNode(t, 137).URL}}
	})
	mined, unknown := node.Mine(chaintest.Tx{}), "0x"+strings.Repeat("1", 64)
	ask := func(chain string, hashes ...string) string {
		return h.Post("/receipts", object{"chain": chain, "hashes": hashes}).Text
	}
	for got, want := range map[string]string{
		ask("Ethereum", mined, unknown, mined): `["present","absent","present"]`,
		ask("Base", mined):                     `["not_served"]`,
		ask("Polygon", mined):                  `["not_allowed"]`,
	} {
		if got != want {
			t.Errorf("the facts are %s, want %s", got, want)
		}
	}
	h.Get("/peek").Is("count", 3) // the dropped attempt left nothing

	node.SetDown(true)
	if got := ask("Ethereum", unknown); got != `["unreachable"]` {
		t.Errorf("with the node down, the fact is %s", got)
	}
	node.SetDown(false)

	var many []string
	for i := range 17 {
		many = append(many, fmt.Sprintf("0x%064x", i))
	}
	h.Post("/receipts", object{"chain": "Ethereum", "hashes": many}).Is("#", 17)
	h.Post("/receipts", object{"chain": "Ethereum", "hashes": many, "oneByOne": true}).Refusal(500, "plugin_failed")

	node.SetDelay(2 * time.Second)
	before, slow := node.Requests(), make(chan string)
	go func() { slow <- ask("Ethereum", unknown) }()
	hosttest.Eventually(t, "the node is asked", func() bool { return node.Requests() > before })
	h.Post("/count", nil).Is("n", 6)
	if got := <-slow; got != `["absent"]` {
		t.Errorf("the slow fact is %s", got)
	}

	entries := journalOf(t, h)
	if facts := entries[1].Facts; len(facts) != 2 || !bytes.Contains(facts[0].Answer, []byte(mined)) {
		t.Errorf("the first call's facts are recorded as %s", facts)
	}
	for _, entry := range entries {
		if encoded := string(store.Encode(entry)); strings.Contains(encoded, "an-api-key") || strings.Contains(encoded, "127.0.0.1") {
			t.Errorf("entry %d names the RPC URL", entry.Seq)
		}
	}
}

func TestTimersFireOnceAtTheirLastSetTime(t *testing.T) {
	h := startProbe(t)
	for _, order := range []object{
		{"key": "moved", "n": 100}, {"key": "cancelled", "n": 100}, {"key": "kept", "n": 1000},
		{"key": "moved", "n": 2000}, {"key": "cancelled", "n": -1}, {"key": "now", "n": 0},
	} {
		h.Post("/arm", order).OK()
	}
	rung := func(want string) {
		t.Helper()
		hosttest.Eventually(t, want+" have rung", func() bool { return h.Get("/peek").At("rung") == want })
	}
	rung(`["now"]`)
	h.Restart()
	h.Clock.Skip(1500 * time.Second)
	rung(`["now","kept"]`)

	h.AsOperator().Post("/pause", object{"n": 1}).OK()
	h.Post("/count", nil).Refusal(503, "paused")
	h.Clock.Skip(1500 * time.Second)
	h.Restart()
	h.Get("/peek").Is("rung.#", 2)
	h.AsOperator().Post("/pause", object{"n": 0}).OK()
	rung(`["now","kept","moved"]`)

	for i := range 600 {
		h.Post("/arm", object{"key": fmt.Sprint(i), "n": 1000 + i%3}).OK()
	}
	h.Clock.Skip(time.Hour)
	hosttest.Eventually(t, "all have rung", func() bool { return h.Get("/peek").At("rung.#") == "603" })
}

func TestAFailingTimerBacksOffAndIsParked(t *testing.T) {
	h := startProbe(t)
	h.Post("/arm", object{"key": "broken"}).OK()
	status := func() hosttest.Reply { return h.AsOperator().Get("/_skep/networks/probe/status") }
	hosttest.Eventually(t, "the timer is parked", func() bool {
		h.Clock.Skip(20 * time.Second)
		return status().At("failedTimers.0.parked") == "true"
	})
	status().Is("failedTimers.0.key", "broken", "failedTimers.0.failures", 7).Says("not mended yet")
	h.Get("/peek").Is("rung", "[]")

	h.Post("/_skep/networks/probe/timers/retry", nil).Refusal(401, "unauthorized")
	h.AsOperator().Post("/_skep/networks/probe/timers/retry", nil).Is("done", 0)
	h.Post("/mend", nil).OK()
	h.AsOperator().Post("/_skep/networks/probe/timers/retry", nil).Is("done", 1)
	h.Get("/peek").Is("rung", `["broken"]`)
	status().Is("failedTimers", "[]")

	tries := slices.DeleteFunc(journalOf(t, h), func(e *engine.Entry) bool { return e.Handler != "alarm" })
	for i, wait := range []uint64{1, 4, 16, 64, 256, 1024} {
		if waited := tries[i+1].Time - tries[i].Time; waited < 1000*wait {
			t.Errorf("try %d came after %d ms, want at least %d s", i+2, waited, wait)
		}
	}
}

func TestTheCharterBoundsWhatAProtocolCanPost(t *testing.T) {
	h := startProbe(t)
	alice, bob := hosttest.NewWallet(), hosttest.NewWallet()
	h.Post("/post", posting("a", "GOLD", "issuer", "pool", 1000)).Says(`"1000"`)
	h.Post("/post", posting("a", "GOLD", "issuer", "pool", 1)).Refusal(400, "duplicate_key")
	h.Post("/post", posting("b", "SILVER", "issuer", "pool", 1)).Refusal(400, "not_allowed")
	h.Post("/post", posting("b", "FIXED", "issuer", "pool", 1)).Refusal(400, "not_allowed")
	h.Post("/post", posting("b", "GOLD", "pool", "reserve", 1001)).Refusal(400, "insufficient_funds")

	// A detour through a pool does not get round the caps.
	h.Post("/post", posting("b", "GOLD", "pool", alice.Address, 100)).OK()
	h.Post("/post", posting("c", "GOLD", "pool", alice.Address, 1)).Refusal(400, "over_cap").Says("one wallet")
	h.Post("/post", posting("c", "GOLD", "pool", bob.Address, 51)).Refusal(400, "over_cap").Says("all wallets")

	asAlice, _ := h.SignIn(alice)
	asBob, _ := h.SignIn(bob)
	theft := posting("c", "GOLD", alice.Address, "pool", 40)
	h.Post("/post", theft).Refusal(400, "not_allowed")
	asBob.Post("/mine/post", theft).Refusal(400, "not_allowed")
	asAlice.Post("/mine/post", theft).OK()
	h.AsOperator().Get("/_skep/networks/probe/balances/GOLD/"+alice.Address).Is("balance", 60)
}

func TestAnIndexFollowsItsMap(t *testing.T) {
	h := startProbe(t)
	shelve := func(title, shelf string, year int) hosttest.Reply {
		return h.Post("/shelve", object{"title": title, "shelf": shelf, "year": year}).OK()
	}
	shelve("middle", "a", 0)
	shelve("late", "a", 1990)
	shelve("other", "ab", 5)
	shelve("early", "a", -300).Is("#", 3, "0.title", "late", "2.title", "early")
	shelve("middle", "a", 70000).Is("0.title", "middle")
	shelve("late", "b", 1990)
	shelve("other", "", 0)
	for shelf, want := range map[string]string{"a": `["early","middle"]`, "b": `["late"]`, "ab": `[]`} {
		if got := h.Get("/shelf?shelf=" + shelf).Text; got != want {
			t.Errorf("shelf %s holds %s, want %s", shelf, got, want)
		}
	}
}
