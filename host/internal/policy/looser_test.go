package policy

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/ledger"
)

const tightCharter = `{
	"signers": ["0x1111111111111111111111111111111111111111", "0x2222222222222222222222222222222222222222"],
	"threshold": 2, "timelock": "48h", "maxMigration": "1m", "chains": ["Base"], "effectsPerDay": 10, "site": {"maxBytesPerDay": 5},
	"assets": {"USD": {"decimals": 6, "issuable": false, "caps": [{"window": "24h", "total": "100", "perWallet": "0.5"}],
		"onChain": {"by": "transfer", "contract": "usd", "maxGas": 50000,
			"collect": {"agreedIn": {"order": "budget"}, "caps": [{"window": "1h", "perWallet": "7"}]}}}},
	"contracts": {"book": {"address": "0x3333333333333333333333333333333333333333", "domain": {"name": "Book", "version": "1"},
		"calls": {"pay(address to, uint256 n, uint256 fee)": {"recipient": "to", "amount": "n", "wallet": "main", "caps": [{"window": "1h", "total": "9"}]}},
		"signs": {"Pass(bool b)": {"caps": [{"window": "2h", "total": "3"}]}}}},
	"services": {"api": {"url": "https://a.example", "maxBytes": 20, "timeout": "5s", "cache": "6s", "posts": [{"window": "1h", "total": "40"}]}, "feed": {}},
	"guards": {"scoring": "output: n: <5"}
}`

func TestEveryLimitThatGetsLooserIsCalledOut(t *testing.T) {
	parse := func(text string) *Charter {
		charter, err := ParseCharter([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return charter
	}
	const oneWay, undecided = true, false
	tight := parse(tightCharter)
	for _, c := range []struct {
		old, replacement, phrase string
		isTighterBack            bool
	}{
		{"0x2222", "0x4444", "0x4444222222222222222222222222222222222222 can now sign", undecided},
		{`"threshold": 2`, `"threshold": 1`, "threshold: falls from 2 to 1", oneWay},
		{`"48h"`, `"47h"`, "timelock: falls", oneWay},
		{`"1m"`, `"2m"`, "maxMigration: rises", oneWay},
		{`["Base"]`, `["Base", "Celo"]`, "Celo may now be read", oneWay},
		{`"maxBytesPerDay": 5`, `"maxBytesPerDay": 6`, "site.maxBytesPerDay: rises from 5 to 6", oneWay},
		{`"effectsPerDay": 10`, `"effectsPerDay": 11`, "effectsPerDay: rises", oneWay},
		{`"assets": {`, `"assets": {"NEW": {"decimals": 0},`, "assets.NEW: is new, and has no cap", oneWay},
		{`"issuable": false`, `"issuable": true`, "may now create it", oneWay},
		{`"decimals": 6`, `"decimals": 7`, "assets.USD.decimals", undecided},
		{`"0.5"`, `"0.75"`, "for one wallet in 24h0m0s, up to 0.75, where it was 0.5", oneWay},
		{`"24h"`, `"23h"`, "for all wallets together in 24h0m0s, up to 200, where it was 100", oneWay},
		{`"total": "100", `, ``, "no limit, where it was 100", oneWay},
		{`"transfer"`, `"mint"`, "by mint usd", undecided},
		{`50000`, `60000`, "onChain.maxGas: rises", oneWay},
		{`"budget"`, `"budget", "tip": "n"`, "a wallet that calls tip", oneWay},
		{`"7"`, `"8"`, "collect.caps", oneWay},
		{`"agreedIn"`, `"ifUnstated": "1", "agreedIn"`, "collect.ifUnstated", oneWay},
		{`"collect": {`, `"otherWallets": ["till"], "collect": {`, "otherWallets: till", oneWay},
		{`"address": "0x3333333333333333333333333333333333333333", `, ``, "need no longer be 0x3333", oneWay},
		{`"Book"`, `"Permit2"`, "domain", undecided},
		{`uint256 fee`, `uint128 fee`, "uint128 fee) is now allowed", undecided},
		{`"amount": "n"`, `"amount": "fee"`, "count something else", undecided},
		{`"main"`, `"treasury"`, "treasury now signs", undecided},
		{`"9"`, `"10"`, "calls.pay.caps", oneWay},
		{`"3"`, `"4"`, "signs.Pass.caps", oneWay},
		{`"feed": {}`, `"feed": {}, "new": {}`, "services.new: may now be read, wherever the config says", oneWay},
		{`"feed": {}`, `"feed": {"posts": [{"window": "1h", "total": "1"}]}`, "services.feed.posts: may now be posted to", oneWay},
		{`a.example`, `b.example`, "now arrive at https://b.example", undecided},
		{`"maxBytes": 20`, `"maxBytes": 21`, "services.api.maxBytes: rises", oneWay},
		{`"5s"`, `"6s"`, "services.api.timeout: rises", oneWay},
		{`"6s"`, `"7s"`, "services.api.cache: rises", oneWay},
		{`"40"`, `"41"`, "services.api.posts.caps", oneWay},
		{`<5`, `<4`, "guards.scoring: is rewritten", undecided},
		{`"scoring": "output: n: <5"`, ``, "guards.scoring: is removed", oneWay},
	} {
		loose := parse(strings.Replace(tightCharter, c.old, c.replacement, 1))
		if said := strings.Join(tight.Loosened(loose), "\n"); !strings.Contains(said, c.phrase) {
			t.Errorf("%s → %s: %q is not in %q", c.old, c.replacement, c.phrase, said)
		}
		if said := loose.Loosened(tight); (len(said) == 0) != c.isTighterBack {
			t.Errorf("%s → %s: the way back gives %q", c.old, c.replacement, said)
		}
	}
}

// What passes as no looser must hold a greedy payer, hour by hour, within every old cap.
func TestCapsThatPassAsNoLooserLetNoMoreThrough(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() ledger.Cap {
		return ledger.Cap{Window: time.Duration(1+random.IntN(6)) * time.Hour, Total: big.NewInt(random.Int64N(12))}
	}
	passed := 0
	for range 2000 {
		old, next := draw(), []ledger.Cap{draw(), draw()}
		var said looseness
		if said.caps("", []ledger.Cap{old}, next, 0); len(said) > 0 {
			continue
		}
		passed++
		var paid []int64
		within := func(window time.Duration) (sum int64) {
			for _, amount := range paid[max(0, len(paid)-int(window.Hours())):] {
				sum += amount
			}
			return sum
		}
		for hour := range 24 {
			paid = append(paid, 0)
			paid[hour] = min(next[0].Total.Int64()-within(next[0].Window), next[1].Total.Int64()-within(next[1].Window))
			if within(old.Window) > old.Total.Int64() {
				t.Fatalf("%v lets %v through, which passes %v", next, paid, old)
			}
		}
	}
	if passed < 500 {
		t.Errorf("only %d passed as no looser", passed)
	}
}
