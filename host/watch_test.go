package host_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/devchain"
	"github.com/skephost/skep/internal/hosttest"
)

func (n *onChain) sign(guest string, amount int64, note string) {
	n.chain.Send(n.other, n.book, guestbook.PackSign(common.HexToAddress(guest), big.NewInt(amount), note))
}

func (n *onChain) awaitEvents(count int) hosttest.Reply {
	n.t.Helper()
	n.mineUntil(fmt.Sprint(count, " events have come"), func() bool { return n.Get("/events").At("#") == fmt.Sprint(count) })
	return n.Get("/events")
}

// awaitWatcher returns once the watcher has read all that is confirmed.
func (n *onChain) awaitWatcher() {
	n.t.Helper()
	hosttest.Eventually(n.t, "the watcher has caught up", func() bool {
		return n.status().At("watchers.0.block") == fmt.Sprint(n.chain.Head()-confirmations+1)
	})
}

func TestAWatcherDeliversEachConfirmedEventOnceAndInOrder(t *testing.T) {
	guest := someone()
	n := startOnChain(t, func(n *onChain, _ *host.Config) {
		for i := range int64(45) {
			n.sign(guest, i, "before the host was there")
		}
		n.proxy.Intercept(func(method string, params []json.RawMessage) (any, *devchain.RPCError, bool) {
			var filter struct{ FromBlock, ToBlock hexutil.Uint64 }
			tooWide := method == "eth_getLogs" && json.Unmarshal(params[0], &filter) == nil && filter.ToBlock-filter.FromBlock >= 30
			return nil, &devchain.RPCError{Code: -32602, Message: "up to 30 blocks on this plan"}, tooWide
		})
	})
	n.awaitEvents(45).Is("0.name", "Signed", "0.args.guest", guest, "0.args.note", "before the host was there")

	n.sign(guest, 999, "is reorganised away")
	n.chain.Mine(confirmations - 2)
	n.awaitWatcher()
	n.chain.Reorg(confirmations-1, false)
	n.Restart()
	n.sign(guest, 45, "fragile")
	n.sign(guest, 46, "\xff is no text")
	n.sign(guest, 47, strings.Repeat("x", 70_000))
	n.chain.Mine(confirmations)
	n.awaitStatus("watchers.0.problem", "failed on this call")
	n.Get("/events").Is("#", 45)
	n.Post("/mend", nil).OK()

	events := n.awaitEvents(48).Is("46.args.note", "\uFFFD is no text", "47.tooLarge", true, "47.args.guest", guest)
	for i := range 47 {
		events.Is(fmt.Sprint(i, ".args.amount"), i)
	}
}

func TestAWatcherStopsOnlyIfWhatItDeliveredIsReorganisedAway(t *testing.T) {
	n, guest := startOnChain(t), someone()
	n.chain.Mine(10)
	n.awaitWatcher()
	n.chain.Reorg(8, false)
	n.sign(guest, 1, "")
	n.chain.Mine(confirmations - 1)
	n.awaitWatcher()
	n.Get("/events").Is("#", 1)

	n.chain.Reorg(confirmations, false)
	n.sign(guest, 2, "")
	n.chain.Mine(confirmations)
	n.awaitStatus("watchers.0.problem", "has been replaced")
	n.AsOperator().Get(reconcilePath).Is("watchers.0", "signings")
	n.Get("/events").Is("#", 1)
	n.AsOperator().Post(reconcilePath, nil).OK()
	n.awaitEvents(2).Is("1.args.amount", 2)
}

func TestAReadIsPinnedToAConfirmedBlock(t *testing.T) {
	n, guest := startOnChain(t), someone()
	total := func(more object) hosttest.Reply {
		return n.Post("/read", with(object{"contract": "book", "method": "totalOf(address) returns (uint256)", "args": []any{guest}}, more))
	}
	n.sign(guest, 5, "")
	before := n.chain.Head() - confirmations + 1
	total(nil).Is("value.results.0", 0, "value.block", before)
	total(object{"block": n.chain.Head()}).Is("unavailable", "unconfirmed")
	n.chain.Mine(confirmations - 1)
	total(nil).Is("value.results.0", 5)
	total(object{"block": before}).Is("value.results.0", 0, "value.block", before)

	total(object{"contract": "token"}).Is("absent", true)
	total(object{"method": "unknown(address) returns (uint256)"}).Is("absent", true)
	total(object{"args": []any{"nobody"}}).Is("unavailable", "malformed")
	total(object{"method": "totalOf(address) returns (string[])"}).Is("unavailable", "malformed")
	total(object{"contract": "", "address": someone()}).Is("unavailable", "not_allowed")
	n.answer("eth_call", &devchain.RPCError{Code: -32602, Message: "missing trie node"})
	total(nil).Is("unavailable", "unreachable", "absent", false)
}

func TestAWatcherUnderAnotherNameIsGivenNoEventTwice(t *testing.T) {
	n := startOnChain(t)
	d, guest := deskOf(t, n.Host), someone()
	signed := 0
	signOnce := func() {
		t.Helper()
		signed++
		n.sign(guest, int64(signed), "")
		n.chain.Mine(confirmations)
		n.awaitWatcher()
		n.Get("/events").Is("#", signed, fmt.Sprint(signed-1, ".args.amount"), signed)
	}
	rename := repack(func(files map[string][]byte) {
		for _, name := range []string{"manifest.json", "protocol.wasm"} {
			files[name] = bytes.ReplaceAll(files[name], []byte("signings"), []byte("deposits"))
		}
	})

	signOnce()
	d.reviewSays("The watcher deposits is new. It starts from its contract's first block", rename)
	d.ship(rename)
	signOnce()
	d.ship(d.rollBack(1))
	signOnce()

	// With a version between the two in which nobody follows the event.
	d.ship(repack(setting(t, []string{"Other(uint256 n)"}, "watchers", "signings", "events")))
	d.ship(d.rollBack(2))
	n.Restart()
	signOnce()
}

func TestAWatcherWaitsWhileTheCharterHasItsContractElsewhere(t *testing.T) {
	n := startOnChain(t)
	d, elsewhere := deskOf(t, n.Host), someone()
	d.ship(amend(fmt.Sprintf(`{"contracts":{"book":{"address":%q,"calls":null,"signs":null}}}`, elsewhere)))
	n.awaitStatus("watchers.0.problem", "has moved the contract book")
	n.sign(someone(), 1, "at the old address")
	n.chain.Mine(confirmations)
	n.Restart()
	d.statusSays("lacks the contract book at "+elsewhere, "has moved the contract book")
	time.Sleep(200 * time.Millisecond) // many polls
	n.Get("/events").Is("#", 0)

	d.ship(d.rollBack(1))
	n.awaitEvents(1)
}
