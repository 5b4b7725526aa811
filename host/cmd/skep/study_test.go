package main

import (
	"bytes"
	"encoding/json"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/examples/simulate/pangle"
	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/internal/hosttest"
)

func TestTheStudy(t *testing.T) {
	t.Parallel()
	follow(t, "study.md", func(hosttest.Client, string) {})
}

// simulate returns the export of a short history, and what the ledger then held for each wallet, in base units.
func simulate(t *testing.T, params ...string) (file string, paid map[string]string) {
	network, err := simulation.Start(t.Context(), simulation.Options{Bundle: "pangle", Params: params, Start: time.Unix(1_900_000_000, 0)})
	must(t, err)
	defer network.Close()
	w := world.New(t.Context(), network, 1)
	pangle.Populate(w, 10)
	must(t, w.Run(3*world.Day))

	waiting, err := network.Route(t.Context(), simulation.Operator, "GET /admin/api/waiting", nil)
	if rewards, _ := waiting.Body.([]any); err != nil || len(rewards) == 0 {
		t.Fatalf("under %q no reward waits for a cap: got %v and %v", params, waiting, err)
	}
	var history bytes.Buffer
	_, err = network.Export(&history)
	must(t, err)
	file = filepath.Join(t.TempDir(), "history.export")
	must(t, os.WriteFile(file, history.Bytes(), 0o600))

	balances, err := network.Balances("PANG")
	must(t, err)
	paid = map[string]string{}
	for account, tokens := range balances {
		if units, _ := new(big.Rat).SetString(tokens + "e18"); strings.HasPrefix(account, "0x") {
			paid[account] = units.RatString()
		}
	}
	return file, paid
}

func TestAReplayPaysWhatALiveRunWouldHave(t *testing.T) {
	t.Parallel()
	const cheaper = "rewards.discovery=7"
	history, asItWas := simulate(t)
	_, underCheaper := simulate(t, cheaper)

	replayPays := func(want map[string]string, flags ...string) (diverged int) {
		var result struct {
			Diverged, UnknownFacts int
			Agents                 []struct{ Agent, Before, After string }
		}
		must(t, json.Unmarshal([]byte(succeeds(t, "", append([]string{"replay", history, "--json"}, flags...)...)), &result))
		if len(result.Agents) != len(want) || result.UnknownFacts != 0 {
			t.Errorf("replay %q has %d agents and lacks %d facts, want %d and 0", flags, len(result.Agents), result.UnknownFacts, len(want))
		}
		for _, got := range result.Agents {
			if got.Before != asItWas[got.Agent] || got.After != want[got.Agent] {
				t.Errorf("replay %q gives %+v, but live runs paid %s and %s", flags, got, asItWas[got.Agent], want[got.Agent])
			}
		}
		return result.Diverged
	}
	if diverged := replayPays(asItWas); diverged != 0 {
		t.Errorf("with nothing changed, %d calls diverged", diverged)
	}
	if replayPays(underCheaper, "--set", cheaper) == 0 {
		t.Errorf("under %s, no call diverged", cheaper)
	}
}
