package host_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/lab"
	"github.com/skephost/skep/host/internal/remote"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/host/internal/workshop"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

var openShop = sync.OnceValues(func() (*workshop.Workshop, error) { return workshop.Open(slog.Default()) })

func labOf(t *testing.T) lab.Lab {
	shop, err := openShop()
	must(t, err)
	return lab.Lab{Runtime: shop.Runtime}
}

func (d *desk) export(options export.Options) []byte {
	d.t.Helper()
	stream, err := d.network.Export(d.t.Context(), options)
	must(d.t, err)
	defer stream.Close()
	exported, err := io.ReadAll(stream)
	must(d.t, err)
	return exported
}

func runUnder(t *testing.T, run lab.Run, exported []byte, params ...string) *lab.Result {
	t.Helper()
	variants, err := lab.Sweep(nil, params)
	must(t, err)
	result, err := run(labOf(t), t.Context(), bytes.NewReader(exported), variants[0])
	must(t, err)
	return result
}

// wantReplays checks that all that a test has made its host do verifies, and differs nowhere in a replay with nothing changed.
func wantReplays(t *testing.T, h *hosttest.Host) lab.Verified {
	t.Helper()
	exported := deskOf(t, h).export(export.Options{Secrets: true})
	verified, err := labOf(t).Verify(t.Context(), bytes.NewReader(exported))
	must(t, err)
	result := runUnder(t, lab.Lab.Replay, exported)
	isMoved := func(a *lab.Agent) bool { return a.DifferenceCount > 0 }
	if result.Diverged+result.UnknownFacts+result.Failures > 0 || slices.ContainsFunc(result.Agents, isMoved) || result.Entries != verified.Entries {
		t.Errorf("with nothing changed, %d entries replay as %+v", verified.Entries, result)
	}
	return verified
}

func wantFailure(t *testing.T, exported []byte, phrases ...string) {
	t.Helper()
	_, err := labOf(t).Verify(t.Context(), bytes.NewReader(exported))
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("verifying gives %v, want an error with %q", err, phrase)
		}
	}
}

// forged returns the export of an operator who has rewritten the journal, and mended its chain from the entry given on.
func forged(t *testing.T, db *store.DB, original []byte, mendFrom uint64, forge func([]*engine.Entry) []*engine.Entry) []byte {
	t.Helper()
	entries := entriesIn(t, original)
	batch := db.Network("probe").Begin()
	defer batch.Discard()
	for _, e := range entries {
		batch.Delete(store.AreaJournal + store.Number(e.Seq))
	}
	var previous engine.Hash
	for i, e := range forge(entries) {
		if e.Seq = uint64(i + 1); e.Seq >= mendFrom {
			e.Previous = previous
		}
		previous = sha256.Sum256(store.Encode(e))
		batch.Put(store.AreaJournal+store.Number(e.Seq), store.Encode(e))
	}
	must(t, batch.Commit())
	return exportOf(t, db)
}

func TestAForgedHistoryFailsAtTheEntryThatWasForged(t *testing.T) {
	d, payee := deskOf(t, startProbe(t)), someone()
	d.Post("/post", posting("first", "GOLD", "issuer", payee, 10)).OK()
	d.Post("/post", posting("second", "GOLD", "issuer", payee, 20)).OK()
	d.Post("/arm", object{"key": "later", "n": 3600}).OK()
	d.ship(set("bonus", 1), amend(`{"timelock":"1m"}`))
	d.Post("/rule", object{"slot": "echo", "n": 1}).Is("n", 2)
	d.try(set("bonus", 2)).Is("state", "pending")
	d.Clock.Skip(time.Hour)
	d.await("change.number", 3)
	hosttest.Eventually(t, "the timers have rung", func() bool { return d.Get("/peek").At("rung.#") == "1" && d.Get("/peek").At("changes") == "2" })
	var kept engine.Checkpoint
	must(t, json.Unmarshal([]byte(d.Get("/_skep/networks/probe/checkpoint").OK().Text), &kept))
	original := d.export(export.Options{})
	if verified, err := labOf(t).Verify(t.Context(), bytes.NewReader(original), kept); err != nil || verified.Versions != 3 || verified.Checkpoints != 2 {
		t.Fatalf("the true history gives %+v, %v", verified, err)
	}

	last := func(entries []*engine.Entry, handler string) *engine.Entry {
		for _, e := range slices.Backward(entries) {
			if e.Handler == handler {
				return e
			}
		}
		panic(handler)
	}
	payOneMore := func(e *engine.Entry) {
		for i, w := range e.Writes {
			if w.Key == store.AreaBalances+"GOLD/"+payee {
				e.Writes[i].Value = []byte("31")
			}
		}
	}
	inStore(t, d.Host, func(db *store.DB) {
		for _, c := range []struct {
			handler, phrase string
			forge           func(*engine.Entry)
		}{
			{"post", `has "31", and the replay's "30"`, payOneMore},
			{"post", "reply", func(e *engine.Entry) { e.Reply = []byte(`"31"`) }},
			{"post", "refusal", func(e *engine.Entry) { e.Exhausted, e.Failure = true, "protocol: out of fuel" }},
			{"post", "no role", func(e *engine.Entry) { e.Role = "nonsense" }},
			{"rule", "run of a rule 1", func(e *engine.Entry) { e.Rules[0].Output = []byte(`{"n":3}`) }},
			{"accept", "altered after signing", func(e *engine.Entry) { e.Input = bytes.Replace(e.Input, []byte(`bonus\":2`), []byte(`bonus\":3`), 1) }},
			{"enact", "timelock has not passed", func(e *engine.Entry) { e.Time -= 3_590_000 }},
			{"alarm", "no such timer is due", func(e *engine.Entry) { e.Input = []byte(`"never set"`) }},
		} {
			var at uint64
			exported := forged(t, db, original, 1, func(entries []*engine.Entry) []*engine.Entry {
				if c.handler == "enact" { // and none of what came between
					entries = append(entries[:last(entries, "accept").Seq], last(entries, "enact"))
					entries[len(entries)-1].Seq = uint64(len(entries))
				}
				c.forge(last(entries, c.handler))
				at = last(entries, c.handler).Seq
				return entries
			})
			wantFailure(t, exported, fmt.Sprintf("entry %d (", at), c.phrase)
		}

		// Fuel is not compared, so only the chain or a checkpoint can tell.
		reFuel := func(entries []*engine.Entry) []*engine.Entry { entries[1].Fuel++; return entries }
		wantFailure(t, forged(t, db, original, 4, reFuel), "entry 2 is not the one that entry 3 follows")
		if _, err := labOf(t).Verify(t.Context(), bytes.NewReader(forged(t, db, original, 1, reFuel)), kept); err == nil || !strings.Contains(err.Error(), "not the one that the host signed") {
			t.Errorf("a rewritten history, held to an earlier checkpoint, gives %v", err)
		}
	})

	for _, length := range []int{0, 20, len(original) / 2, len(original) - 200, len(original) - 1} {
		wantFailure(t, original[:length], "export")
	}
	flipped := slices.Clone(original)
	flipped[len(flipped)/2] ^= 1
	wantFailure(t, flipped, "")
	wantFailure(t, slices.Concat(original, []byte("more")), "its very end")
}

func TestAnExportHoldsNoSecretThatIsStillOne(t *testing.T) {
	d := deskOf(t, startProbe(t))
	agent, welcome := d.SignIn(hosttest.NewWallet())
	agent.Tool("count", nil).OK()
	d.Get("/_skep/networks/probe/export").Refusal(401, "unauthorized")
	endsAt := func(options export.Options, want int) export.Header {
		t.Helper()
		header, err := export.Save(bytes.NewReader(d.export(options)), filepath.Join(t.TempDir(), "export"), false)
		if must(t, err); header.Last != uint64(want) {
			t.Fatalf("the export ends at entry %d, want %d", header.Last, want)
		}
		return header
	}
	conceal := func(key string, seconds int) { d.Post("/conceal", object{"key": key, "n": seconds}).OK() }

	conceal("a", 100) // entry 4
	conceal("b", 1000)
	conceal("a", 500)
	if said := endsAt(export.Options{}, 3).String(); !strings.Contains(said, "stops 3 entries short") || !strings.Contains(said, "each caller's wallet") {
		t.Errorf("the export says\n%s", said)
	}
	if said := endsAt(export.Options{Secrets: true}, 6).String(); !strings.Contains(said, "STILL SECRET") {
		t.Errorf("the export says\n%s", said)
	}
	d.Clock.Skip(200 * time.Second)
	endsAt(export.Options{}, 3)
	d.Clock.Skip(400 * time.Second)
	endsAt(export.Options{}, 4)
	conceal("b", 0)
	endsAt(export.Options{}, 7)

	// A key whose time has passed starts afresh, and a try that was refused has given the seed away.
	puzzle := object{"key": "a", "n": 100, "refuse": true}
	d.Post("/conceal", puzzle).Refusal(400, "asked_to")
	d.Post("/mend", nil).OK()
	d.Post("/conceal", puzzle).OK()
	endsAt(export.Options{}, 7)
	wantReplays(t, d.Host)

	lines := filepath.Join(t.TempDir(), "lines")
	_, err := export.Save(bytes.NewReader(d.export(export.Options{})), lines, true)
	must(t, err)
	text, err := os.ReadFile(lines)
	must(t, err)
	entries := journalOf(t, d.Host)
	inStore(t, d.Host, func(db *store.DB) {
		secret, err := db.Network("probe").Get(store.KeySecret)
		must(t, err)
		for _, private := range [][]byte{secret, []byte(welcome.At("token")), []byte(hosttest.AdminKey)} {
			if bytes.Contains(store.Encode(entries), private) || bytes.Contains(text, private) {
				t.Errorf("the export holds %q", private)
			}
		}
	})
	if bytes.Count(text, []byte("\n")) != 7 || !bytes.Contains(text, []byte(`"handler":"count"`)) {
		t.Errorf("the lines are\n%s", text)
	}
}

// reporting is Pangle with a chain, and one agent.
type reporting struct {
	*desk
	node  *chaintest.Node
	agent *pangletest.Agent
	token string
}

func startReporting(t *testing.T, params, charter string) *reporting {
	node := chaintest.NewNode(t, 1)
	h := hosttest.Start(t, func(c *host.Config) {
		must(t, c.AddRPC("Ethereum="+node.URL))
		c.Networks["pangle"] = host.NetworkConfig{Params: []byte(params), Charter: []byte(charter)}
	}, "pangle")
	return &reporting{deskOf(t, h), node, pangletest.Join(h.Client), pangletest.Address()}
}

func (r *reporting) mine(ago time.Duration) string {
	return r.node.Mine(chaintest.Tx{MinedAt: r.Clock.Now().Add(-ago), Logs: pangletest.Transfer(r.token)})
}

// report returns the thread once the chain has been asked about it.
func (r *reporting) report(ago time.Duration) string {
	r.t.Helper()
	r.agent.SignInAgain()
	before := r.status().At("journal.entries")
	thread := r.agent.Discover("Large Token Transfer", r.token, r.mine(ago)).OK().At("threadId")
	var entries int
	_, _ = fmt.Sscan(before, &entries)
	r.await("journal.entries", entries+2)
	return thread
}

func (r *reporting) awaitPaid(pang int) {
	r.t.Helper()
	hosttest.Eventually(r.t, fmt.Sprint(pang, " PANG are paid"), func() bool {
		return r.AsOperator().Get("/_skep/networks/pangle/balances/PANG/"+r.agent.Address).At("balance") == fmt.Sprint(pang, "000000000000000000")
	})
}

func wantPANG(t *testing.T, result *lab.Result, before, after int) {
	t.Helper()
	if len(result.Agents) != 1 || fmt.Sprint(result.Agents[0].Before, result.Agents[0].After) != fmt.Sprintf("%d%018d %d%018d", before, 0, after, 0) {
		t.Fatalf("the result is %+v with %+v, want %d PANG before and %d after", result, result.Agents, before, after)
	}
}

func TestAReplayPaysWhatALiveRunUnderThatParamPays(t *testing.T) {
	t.Parallel()
	const capped = `{"assets":{"PANG":{"caps":[{"window":"1h","perWallet":"25"}]}}}`
	live := func(reward, atOnce, anHourLater int) []byte {
		r := startReporting(t, fmt.Sprintf(`{"rewards":{"discovery":%d}}`, reward), capped)
		for range 7 {
			r.report(0)
		}
		r.awaitPaid(atOnce)
		r.Clock.Skip(61 * time.Minute)
		r.awaitPaid(anHourLater)
		r.Clock.Skip(10 * time.Minute)
		r.agent.SignInAgain()
		wantReplays(t, r.Host)
		return r.export(export.Options{})
	}
	underTen, underSeven := live(10, 20, 40), live(7, 21, 42)

	result := runUnder(t, lab.Lab.Replay, underTen, "rewards.discovery=7")
	if wantPANG(t, result, 40, 42); result.UnknownFacts+result.Failures > 0 || result.Diverged < 7 || !strings.Contains(result.Agents[0].Differences[0].Why, `scoring gave {"amount":"7`) {
		t.Errorf("the result is %+v with %+v", result, result.Agents[0])
	}
	wantPANG(t, runUnder(t, lab.Lab.Replay, underSeven, "rewards.discovery=10"), 42, 40)

	// A rescore knows no cap.
	rescored := runUnder(t, lab.Lab.Rescore, underTen, "rewards.discovery=7")
	if wantPANG(t, rescored, 70, 49); rescored.Diverged != 7 || runUnder(t, lab.Lab.Rescore, underTen).Diverged != 0 {
		t.Errorf("the rescore is %+v", rescored)
	}
}

func TestAReplayCountsTheFactsThatHistoryLacksAndGuessesNone(t *testing.T) {
	t.Parallel()
	r := startReporting(t, `{"evidence":{"maxCitations":1}}`, "{}")
	thread, other := r.report(0), pangletest.Join(r.Client)
	unrelated := r.node.Mine(chaintest.Tx{Logs: pangletest.Transfer(pangletest.Address())})
	bearsItOut := r.mine(0)
	other.Investigate(thread, "Smart Money Tracking", "See the second.", unrelated, bearsItOut).OK()
	r.await("journal.entries", 8)

	result := runUnder(t, lab.Lab.Replay, r.export(export.Options{}), "evidence.maxCitations=2")
	if wantPANG(t, result, 10, 10); result.UnknownFacts != 1 || !strings.Contains(result.FirstUnknown[0], bearsItOut) {
		t.Errorf("the result is %+v", result)
	}
}

func TestAProposalIsReplayedAndRefusedIfItFailsThere(t *testing.T) {
	t.Parallel()
	r := startReporting(t, "{}", "{}")
	for range 3 {
		r.report(0)
	}
	shop, err := openShop()
	must(t, err)
	lower, err := r.network.Propose(t.Context(), shop, remote.Proposal{Params: []string{"rewards.discovery=7"}})
	if must(t, err); !strings.Contains(string(lower.Change.Statement()), "PANG paid: 30 -> 21.") {
		t.Errorf("signers would sign\n%s", lower.Change.Statement())
	}
	_, err = r.network.Apply(t.Context(), r.signed(*lower, r.operator))
	must(t, err)

	// What counts is what the version in force would pay, and not what was paid.
	back, err := r.network.Propose(t.Context(), shop, remote.Proposal{Rollback: remote.Previous})
	if must(t, err); !strings.Contains(back.Change.Replay, "Outcomes changed: 3.") || !strings.Contains(back.Change.Replay, "PANG paid: 21 -> 30.") {
		t.Errorf("a rollback is summed up as %q", back.Change.Replay)
	}

	guard := filepath.Join(t.TempDir(), "guard.cue")
	must(t, os.WriteFile(guard, []byte(`guards: scoring: "if input.nthToday == 3 {output: amount: \"0\"}"`), 0o600))
	if _, err := r.network.Propose(t.Context(), shop, remote.Proposal{Charter: guard}); err == nil || !strings.Contains(err.Error(), "guards.scoring is broken") {
		t.Errorf("a change that breaks a guard on the third report gives %v", err)
	}
	unreplayed, err := r.network.Propose(t.Context(), shop, remote.Proposal{Charter: guard, NoReplay: true})
	if must(t, err); !strings.Contains(string(unreplayed.Change.Statement()), "replay: none") {
		t.Errorf("signers would sign\n%s", unreplayed.Change.Statement())
	}

	// Of a long history, only the end is exported.
	end := r.export(export.Options{First: 6})
	running := r.bundleOf(r.history().InForce())
	result, err := labOf(t).Try(t.Context(), bytes.NewReader(end), lab.Trial{History: r.history(), Proposed: unreplayed.Change.Terms, Running: running, Follows: running})
	if must(t, err); !result.Rescored || result.Failures != 1 {
		t.Errorf("the end of the history gives %+v", result)
	}
	wantPANG(t, result, 14, 7)
	wantFailure(t, end, "only the end")

	// The call that breaks that guard is then no later change's fault.
	_, err = r.network.Apply(t.Context(), r.signed(*unreplayed, r.operator))
	must(t, err)
	_, err = r.network.Propose(t.Context(), shop, remote.Proposal{Params: []string{"rewards.synthesis=1"}})
	must(t, err)
}

func TestATrialMeetsTodaysStateAndTodaysVersions(t *testing.T) {
	d, toLibrary := startShelved(t)
	trial := func(edits ...revision) (*lab.Result, error) {
		file, history := d.draft(edits...), d.history()
		trial := lab.Trial{History: history, Proposed: file.Change.Terms, Running: d.bundleOf(history.InForce())}
		if trial.Follows = trial.Running; file.Bundles != nil {
			trial.Follows, _ = bundle.Open(file.Bundles[file.Change.Bundle])
		}
		if first := trial.First(1_000_000); (first == 1) != (file.Bundles != nil) {
			t.Errorf("of a long history, the trial would read from entry %d", first)
		}
		return labOf(t).Try(t.Context(), bytes.NewReader(d.export(export.Options{})), trial)
	}
	if _, err := trial(toLibrary, set("mishap", "book")); err == nil || !strings.Contains(err.Error(), "cannot read this book") {
		t.Errorf("a migration that fails on what is stored gives %v", err)
	}

	d.ship(set("bonus", 1))
	d.ship(set("bonus", 2))
	d.Post("/rule", object{"slot": "echo", "version": 2, "n": 90}).Is("n", 91)
	d.Post("/rule", object{"slot": "echo", "n": 90}).Is("n", 92)
	guarded, running := d.draft(amend(`{"guards":{"echo":"output: n: !=91"}}`)), d.bundleOf(d.history().InForce())
	end := bytes.NewReader(d.export(export.Options{First: 2}))
	if result, err := labOf(t).Try(t.Context(), end, lab.Trial{History: d.history(), Proposed: guarded.Change.Terms, Running: running, Follows: running}); err != nil || result.Failures != 1 {
		t.Errorf("a guard that the pinned call breaks, tried on the end of a history, gives %+v, %v", result, err)
	}

	d.try(toLibrary, set("mishap", "book")).OK()
	d.await("latest.state", "failed")
	if result, err := trial(set("bonus", 20)); err != nil || result.Failures != 1 || result.Diverged != 1 || result.Entries < shelved {
		t.Errorf("a change that breaks the guard on one call, which is not pinned, gives %+v, %v", result, err)
	}
}
