package ledger

import (
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func newBatch(t *testing.T) *store.Batch {
	db, err := store.Open(t.TempDir(), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	batch := db.Host().Begin()
	t.Cleanup(func() {
		batch.Discard()
		db.Close()
	})
	return batch
}

func wallet(n int) string { return fmt.Sprintf("0x%040d", n) }

func codeOf(t *testing.T, err error) (code string, retryAt int64) {
	denial, denied := errors.AsType[*abi.Denial](err)
	if !denied && err != nil {
		t.Fatal(err)
	} else if !denied {
		return "", 0
	}
	return denial.Code, denial.RetryAt
}

// The model keeps every payout and adds up the windows afresh each time.
func TestCapsAgreeWithAddingUpTheWindow(t *testing.T) {
	type payout struct {
		to         string
		at, amount int64
	}
	// Large enough for running totals to change their length in bytes, and to pass 64 bits.
	scale := new(big.Int).Lsh(big.NewInt(1), 56)
	scaled := func(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), scale) }
	for seed := range uint64(5) {
		random, batch := rand.New(rand.NewPCG(seed, 1)), newBatch(t)
		book := Ledger{Store: batch, Assets: map[string]Asset{"A": {Issuable: true, Caps: []Cap{
			{Window: 100 * time.Millisecond, Total: scaled(100), PerWallet: scaled(50)},
			{Window: time.Second, PerWallet: scaled(250)},
		}}}}
		var paid []payout
		fits := func(p payout) bool {
			short, shortOwn, longOwn := p.amount, p.amount, p.amount
			for _, earlier := range paid {
				if earlier.at > p.at-100 {
					short += earlier.amount
				}
				if earlier.to == p.to && earlier.at > p.at-100 {
					shortOwn += earlier.amount
				}
				if earlier.to == p.to && earlier.at > p.at-1000 {
					longOwn += earlier.amount
				}
			}
			return short <= 100 && shortOwn <= 50 && longOwn <= 250
		}

		now, waits, held := int64(5000), 0, map[string]int64{}
		for i := range 400 {
			now += random.Int64N(3) * random.Int64N(20)
			book.Now = time.UnixMilli(now)
			p := payout{wallet(random.IntN(3)), now, 1 + random.Int64N(52)}
			code, retryAt := codeOf(t, book.Post(abi.Posting{Key: fmt.Sprint(i), Asset: "A", From: abi.Issuer, To: p.to, Amount: scaled(p.amount).String()}))
			wrote := len(batch.EndStep()) > 0
			switch {
			case (code == "") != fits(p) || wrote != fits(p):
				t.Fatalf("seed %d: %+v got %q and wrote: %v, but fits: %v", seed, p, code, wrote, fits(p))
			case code == "":
				paid, held[p.to] = append(paid, p), held[p.to]+p.amount
				if random.IntN(5) == 0 { // which gives no room back
					codeOf(t, book.Reverse(fmt.Sprint(i)))
					held[p.to] -= p.amount
					batch.EndStep()
				}
			case p.amount > 50 && retryAt != 0:
				t.Fatalf("seed %d: %+v can never fit, but is told to wait", seed, p)
			case p.amount <= 50:
				waits++
				if !fits(payout{p.to, retryAt, p.amount}) || fits(payout{p.to, retryAt - 1, p.amount}) {
					t.Fatalf("seed %d: %d is not the first moment at which %+v fits", seed, retryAt, p)
				}
			}
		}
		if len(paid) < 50 || waits < 50 {
			t.Fatalf("seed %d: %d paid and %d told to wait is too few to show anything", seed, len(paid), waits)
		}
		for _, amount := range []int64{held[wallet(0)], held[wallet(1)], held[wallet(2)]} {
			held[abi.Issuer] -= amount
		}
		for account, want := range held {
			if got, err := Balance(batch, "A", account); err != nil || got.Cmp(scaled(want)) != 0 {
				t.Errorf("seed %d: %s holds %s (%v), want %s", seed, account, got, err, scaled(want))
			}
		}
	}
}

func TestMalformedPostingsAreDenied(t *testing.T) {
	batch := newBatch(t)
	book := Ledger{Store: batch, Assets: map[string]Asset{"A": {Issuable: true}}}
	for name, spoil := range map[string]func(*abi.Posting){
		"no key":             func(p *abi.Posting) { p.Key = "" },
		"a long key":         func(p *abi.Posting) { p.Key = strings.Repeat("k", 201) },
		"zero":               func(p *abi.Posting) { p.Amount = "0" },
		"negative":           func(p *abi.Posting) { p.Amount = "-1" },
		"a fraction":         func(p *abi.Posting) { p.Amount = "1.5" },
		"79 digits":          func(p *abi.Posting) { p.Amount = strings.Repeat("9", 79) },
		"to itself":          func(p *abi.Posting) { p.To = p.From },
		"a mixed-case payee": func(p *abi.Posting) { p.To = "0x" + strings.Repeat("A", 40) },
	} {
		p := abi.Posting{Key: "k", Asset: "A", From: abi.Issuer, To: wallet(1), Amount: "1"}
		spoil(&p)
		if code, _ := codeOf(t, book.Post(p)); code != abi.DeniedNotAllowed || len(batch.EndStep()) > 0 {
			t.Errorf("%s: got %q, or wrote something", name, code)
		}
	}
}

func TestAPostingIsReversedOnceAndOnlyWhileTheMoneyIsThere(t *testing.T) {
	book := Ledger{Store: newBatch(t), Assets: map[string]Asset{"A": {Issuable: true}}, Caller: wallet(1)}
	post := func(key, from, to string) error {
		return book.Post(abi.Posting{Key: key, Asset: "A", From: from, To: to, Amount: "5"})
	}
	for i, step := range []struct {
		err  error
		want string
	}{
		{book.Reverse("pay"), abi.DeniedNotAllowed},
		{post("pay", abi.Issuer, wallet(1)), ""},
		{post("spend", wallet(1), "shop"), ""},
		{book.Reverse("pay"), abi.DeniedInsufficient},
		{book.Reverse("spend"), ""},
		{book.Reverse("pay"), ""},
		{book.Reverse("pay"), abi.DeniedDuplicate},
		{post("pay", abi.Issuer, wallet(1)), abi.DeniedDuplicate},
	} {
		if code, _ := codeOf(t, step.err); code != step.want {
			t.Errorf("step %d: got %q, want %q", i, code, step.want)
		}
	}
}
