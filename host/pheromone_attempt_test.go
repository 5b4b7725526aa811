package host_test

import (
	"bytes"
	"encoding/json"
	"testing"
	"time"

	"github.com/skephost/skep/examples/pheromone/search"
	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/internal/hosttest"
)

// practiser is a wallet on a Pheromone that has no chain.
type practiser struct {
	hosttest.Client
	t                 *testing.T
	wallet            hosttest.Wallet
	prepared, started hosttest.Reply
}

func startPractice(t *testing.T, params string) *desk {
	t.Parallel()
	return deskOf(t, hosttest.Start(t, func(c *host.Config) {
		c.Networks["pheromone"] = host.NetworkConfig{Params: json.RawMessage(params)}
	}, "pheromone"))
}

func (d *desk) prepareAttempt() *practiser {
	p := &practiser{t: d.t, wallet: hosttest.NewWallet()}
	p.Client, _ = d.SignIn(p.wallet)
	p.prepared = p.Tool("prepare_attempt", nil).OK()
	return p
}

func (p *practiser) start() hosttest.Reply {
	authorization := object{"signature": p.wallet.Sign(p.prepared.At("textToSign"))}
	must(p.t, json.Unmarshal([]byte(p.prepared.At("authorization")), &authorization))
	p.started = p.Tool("start_attempt", object{"authorization": authorization})
	return p.started
}

func (p *practiser) inAttempt(tool, field string, value any) hosttest.Reply {
	return p.Tool(tool, object{"attemptId": p.started.At("attemptId"), "capability": p.started.At("capability"), field: value})
}

func (p *practiser) solve() hosttest.Reply {
	var terms search.Terms
	must(p.t, json.Unmarshal([]byte(p.started.At("challenge")), &terms))
	route, err := search.Cheapest(terms, func(id int) (fragment search.Fragment, _ error) {
		return fragment, json.Unmarshal([]byte(p.inAttempt("get_fragment", "fragment", id).OK().At("fragment")), &fragment)
	})
	must(p.t, err)
	return p.inAttempt("submit_solution", "route", route.Nodes)
}

// reworded makes another module of one, with no compiler.
func reworded(file, word, as string) revision {
	return repack(func(files map[string][]byte) { files[file] = bytes.ReplaceAll(files[file], []byte(word), []byte(as)) })
}

func TestAnAttemptAtATrailOutlivesAnUpgradeAPauseAndARestart(t *testing.T) {
	d := startPractice(t, `{"levels": {"scout": {"fragments": 17, "waypoints": 1}}}`)
	running, waiting := d.prepareAttempt(), d.prepareAttempt()
	running.start().OK()

	d.ship(
		reworded("rules/trail.wasm", "moss", "peat"), reworded("rules/grader.wasm", "bad_start", "off_start"),
		set("levels.scout.fragments", 16), set("levels.scout.seconds", 60),
	)
	later := d.prepareAttempt()
	later.start().Is("challenge.fragments", 16)
	later.inAttempt("get_fragment", "fragment", 0).Says(`"peat"`)
	later.inAttempt("submit_solution", "route", []int{}).Is("grade.reason", "off_start")

	must(t, d.network.SetPaused(t.Context(), true))
	running.inAttempt("get_fragment", "fragment", 0).Is("code", "paused")
	d.Clock.Skip(2 * time.Minute)
	d.Restart()
	must(t, d.network.SetPaused(t.Context(), false))

	waiting.start().Is("challenge.fragments", 17, "level.seconds", 900)
	waiting.inAttempt("get_fragment", "fragment", 0).Says(`"moss"`)
	waiting.inAttempt("submit_solution", "route", []int{}).Is("grade.reason", "bad_start")
	running.solve().Is("status", "won", "deadline", running.started.At("deadline"))
}

func entriesOf(t testing.TB, exported []byte) (entries []*engine.Entry) {
	reader, err := export.NewReader(bytes.NewReader(exported))
	must(t, err)
	defer reader.Close()
	must(t, reader.Each(func(entry *engine.Entry) error { entries = append(entries, entry); return nil }))
	return entries
}

func TestNoReplyOrExportGivesAwayARunningTrail(t *testing.T) {
	d := startPractice(t, `{"attempts": {"perMinute": 1}, "levels": {"scout": {"fragments": 16}}}`)
	startsInExport := func(options export.Options) (starts []*engine.Entry) {
		for _, entry := range entriesOf(t, d.export(options)) {
			if entry.Handler == "start_attempt" {
				starts = append(starts, entry)
			}
		}
		return starts
	}
	wantExported := func(want int) {
		t.Helper()
		if got := len(startsInExport(export.Options{})); got != want {
			t.Fatalf("the export has %d calls of start_attempt, want %d", got, want)
		}
	}

	d.Clock.SkipTo(d.Clock.Now().Truncate(time.Minute).Add(time.Minute))
	first := d.prepareAttempt()
	first.start().OK()
	first.inAttempt("submit_solution", "route", []int{}).OK()
	p := d.prepareAttempt()
	refusal := p.start().Is("code", "busy") // it has drawn the seed that the next try will
	wantExported(1)
	d.Clock.Skip(time.Minute)
	p.start().OK()
	d.Clock.Skip(10 * time.Minute)
	wantExported(1)

	var order struct{ Seed string }
	must(t, json.Unmarshal(startsInExport(export.Options{Secrets: true})[2].Rules[0].Input, &order))
	for _, reply := range []hosttest.Reply{
		refusal, p.prepared, p.started, p.Tool("attempt_status", nil), p.Tool("wallet_status", nil), p.Tool("prepare_attempt", nil),
		p.inAttempt("get_fragment", "fragment", 16), d.Tool("protocol_info", nil), p.inAttempt("submit_solution", "route", []int{}),
	} {
		reply.Hides(order.Seed[2:], "toFragment")
	}
	wantExported(3)
}
