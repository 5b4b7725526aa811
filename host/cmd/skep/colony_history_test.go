package main

import (
	"bytes"
	"io"
	"log/slog"
	"maps"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/klauspost/compress/zstd"

	"github.com/skephost/skep/examples/simulate/colony"
	"github.com/skephost/skep/host/internal/lab"
	"github.com/skephost/skep/host/internal/workshop"
)

func unpackExport(t *testing.T, file string) []byte {
	packed, err := os.ReadFile(file)
	must(t, err)
	_, stream, _ := bytes.Cut(packed, []byte("\n"))
	decoder, err := zstd.NewReader(bytes.NewReader(stream))
	must(t, err)
	defer decoder.Close()
	plain, err := io.ReadAll(decoder)
	must(t, err)
	return plain
}

func (c *lived) wantNoFunderIn(history string) {
	plain := unpackExport(c.t, history)
	spelt, funders := addressesIn(plain), map[string]bool{}
	for handle, w := range c.Wallets {
		if !spelt[common.HexToAddress(w.Address)] {
			c.t.Fatalf("the search does not even find the wallet of %s", handle)
		}
		if funder := common.HexToAddress(w.Funder); w.Funder != colony.Exchange && !funders[w.Funder] {
			if funders[w.Funder] = true; spelt[funder] || bytes.Contains(plain, funder[:]) {
				c.t.Errorf("the export has the funder of %s", handle)
			}
		}
	}
	c.met(len(funders), "funders are not in the export")
}

// addressesIn returns the end of each run of hex digits that is long enough, so it finds one that is padded to a word.
func addressesIn(text []byte) map[common.Address]bool {
	const digits = 2 * common.AddressLength
	found, run := map[common.Address]bool{}, 0
	for i, b := range text {
		if '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'f' {
			run++
			continue
		} else if run >= digits {
			found[common.HexToAddress(string(text[i-digits:i]))] = true
		}
		run = 0
	}
	return found
}

func (c *lived) wantToVerifyAndReplay(history string) {
	var verifying sync.WaitGroup
	defer verifying.Wait()
	verifying.Go(func() {
		if _, stderr, err := run("", "verify", history); err != nil {
			c.t.Errorf("skep verify: %v\n%s", err, stderr)
		}
	})
	module := filepath.Join(c.t.TempDir(), "root.wasm")
	succeeds(c.t, "", "build", filepath.Join(repository, "examples", "rules", "root-payroll"), "-o", module)
	byRoots, err := lab.Sweep([]string{"payroll=" + module}, nil)
	must(c.t, err)
	shop, err := workshop.Open(slog.Default())
	must(c.t, err)
	defer shop.Close()
	results, err := lab.Lab{Runtime: shop.Runtime}.RunAll(c.t.Context(), history, lab.Lab.Replay, append([]lab.Variant{{}}, byRoots...))
	must(c.t, err)

	for _, r := range results {
		if r.Failures != 0 || r.UnknownFacts != 0 {
			c.t.Errorf("under %q, %d calls failed (%s) and %d facts were unknown (%q)", r.Rules, r.Failures, r.FirstFailure, r.UnknownFacts, r.FirstUnknown)
		}
	}
	if results[0].Diverged != 0 {
		c.t.Errorf("with nothing changed, %d calls diverged", results[0].Diverged)
	}
	c.wantTheSamePots(results[1])
	c.wantTheFarmsShareToMove(results[1])
}

// wantTheSamePots allows for the wei that each formula's rounding carries over to the next day.
func (c *lived) wantTheSamePots(r *lab.Result) {
	rounding := big.NewInt(int64(3 * len(c.Wallets)))
	for _, payroll := range r.Hours {
		if new(big.Int).Sub(payroll.Before, payroll.After).CmpAbs(rounding) > 0 {
			c.t.Errorf("the payroll at %s paid %s wei, and under %q it pays %s", payroll.Start, payroll.Before, r.Rules, payroll.After)
		}
	}
	c.met(len(r.Hours), "payrolls pay the same in all under the second formula")
}

func (c *lived) wantTheFarmsShareToMove(r *lab.Result) {
	groups := map[string]string{}
	for _, w := range c.Wallets {
		groups[w.Address] = w.Group
	}
	sharesBy := func(paid func(*lab.Agent) *big.Int) map[string]float64 {
		percent, total := map[string]float64{}, 0.0
		for _, a := range r.Agents {
			wei, _ := paid(a).Float64()
			percent[groups[a.Address]], total = percent[groups[a.Address]]+wei, total+wei
		}
		for group := range percent {
			percent[group] *= 100 / total
		}
		return percent
	}
	before, after := sharesBy(func(a *lab.Agent) *big.Int { return a.Before }), sharesBy(func(a *lab.Agent) *big.Int { return a.After })
	for _, group := range slices.Sorted(maps.Keys(before)) {
		c.t.Logf("the %s agents had %.1f%% of the pay, and have %.1f%% under the second formula", group, before[group], after[group])
	}
	// Which way depends on the farm's size, as the formula also does away with the cap and the equal share.
	if math.Abs(after["sybil"]-before["sybil"]) < 1e-6 {
		c.t.Error("the second formula leaves the farm's share as it was")
	}
}
