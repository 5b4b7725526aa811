package host_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/examples/pheromone/search"
	"github.com/skephost/skep/host/simulation"
	"github.com/skephost/skep/internal/hosttest"
)

const (
	antChain = "BNB Chain"
	allAnts  = 5555
)

// antWorld is the stock Pheromone under its stock charter, on a made-up chain.
type antWorld struct {
	*simulation.Network
	t testing.TB
}

func startAntWorld(t testing.TB, params ...string) antWorld {
	n, err := simulation.Start(t.Context(), simulation.Options{
		Bundle: "pheromone", Params: params, DeployedOn: antChain, Start: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC),
	})
	must(t, err)
	t.Cleanup(func() { must(t, n.Close()) })
	return antWorld{n, t}
}

// ask decodes a tool's reply or refusal into answer, if there is one, and returns the refusal's code.
func (w antWorld) ask(as, tool string, input, answer any) string {
	reply, err := w.Tool(w.t.Context(), as, tool, input)
	if must(w.t, err); answer != nil {
		must(w.t, json.Unmarshal([]byte(hosttest.Encode(reply.Body)), answer))
	}
	return reply.Refused
}

func (w antWorld) emit(watcher, event string, args object) {
	must(w.t, w.Emit(w.t.Context(), watcher, event, args))
}

func (w antWorld) wait(d time.Duration) { must(w.t, w.Wait(w.t.Context(), d)) }

func (w antWorld) openMintTo(wallet string) {
	var info struct{ Contracts map[string]string }
	w.ask(simulation.Anyone, "protocol_info", nil, &info)
	verifier, err := w.HostAddress("main")
	must(w.t, err)
	w.emit("ants", "MintSet", object{"mint": info.Contracts["mint"]})
	w.emit("mint", "Switched", object{"paused": false, "admission": true, "verifier": verifier, "guardian": verifier, "keeper": verifier})
	registry, address := info.Contracts["registry"], w.Address(wallet)
	must(w.t, w.Can(simulation.Reads(antChain, registry, "handleOf(address) returns (string)", []any{address}, wallet)))
	must(w.t, w.Can(simulation.Reads(antChain, registry, "ownerOfHandle(string) returns (address)", []any{wallet}, address)))
	token := new(big.Int).SetBytes(crypto.Keccak256([]byte(wallet))).String()
	must(w.t, w.Can(simulation.Reads(antChain, registry, "ownerOf(uint256) returns (address)", []any{token}, address)))
}

// win returns the input of mint_transaction.
func (w antWorld) win(wallet string) object {
	var a struct {
		AttemptID, Capability string
		Authorization         object
		Challenge             search.Terms
	}
	w.ask(wallet, "prepare_attempt", nil, &a)
	w.ask(wallet, "start_attempt", object{"authorization": a.Authorization}, &a)
	route, err := search.Cheapest(a.Challenge, func(id int) (search.Fragment, error) {
		var read struct{ Fragment search.Fragment }
		w.ask(wallet, "get_fragment", object{"attemptId": a.AttemptID, "capability": a.Capability, "fragment": id}, &read)
		return read.Fragment, nil
	})
	must(w.t, err)
	w.ask(wallet, "submit_solution", object{"attemptId": a.AttemptID, "capability": a.Capability, "route": route.Nodes}, nil)
	return object{"attemptId": a.AttemptID}
}

// sign lets the protocol ask for its signatures, and hear that they are made.
func (w antWorld) sign() {
	w.wait(0)
	must(w.t, w.Mine(new(big.Int)))
	w.wait(0)
}

func TestTheCharterSignsFourMintsADayForAWalletAndAFifthWaits(t *testing.T) {
	t.Parallel()
	w := startAntWorld(t, "levels.scout.fragments=16", "levels.scout.waypoints=1")
	w.openMintTo("ada")
	for i := range 4 {
		attempt := w.win("ada")
		if w.sign(); w.ask("ada", "mint_transaction", attempt, nil) != "" {
			t.Fatalf("win %d is not signed", i+1)
		}
	}
	fifth := w.win("ada")
	var refusal struct{ RetryAfter int }
	if w.sign(); w.ask("ada", "mint_transaction", fifth, &refusal) != "busy" || refusal.RetryAfter < 23*3600 {
		t.Fatalf("the fifth is to wait %d s, want about a day", refusal.RetryAfter)
	}
	w.wait(time.Duration(refusal.RetryAfter) * time.Second)
	if w.sign(); w.ask("ada", "mint_transaction", fifth, nil) != "" {
		t.Error("the fifth is not signed when it was to be")
	}
}

// mineBlockOf has so many wallets share in one colony's block.
func (w antWorld) mineBlockOf(members int) {
	for id := 1; id <= members; id++ {
		wallet := fmt.Sprint("miner", id)
		w.emit("ants", "Transfer", object{"from": w.Address(wallet), "to": w.Address(wallet), "tokenId": fmt.Sprint(id)})
		w.emit("colonies", "Locked", object{"tokenId": fmt.Sprint(id), "owner": w.Address(wallet), "colony": "1", "transferCount": "1"})
		var trail struct {
			search.Terms
			Fragments []search.Fragment
		}
		w.ask(wallet, "mining_trail", object{"tokenId": id}, &trail)
		route, err := search.Cheapest(trail.Terms, search.Whole(trail.Fragments))
		must(w.t, err)
		w.ask(wallet, "submit_share", object{"tokenId": id, "block": 1, "route": route.Nodes}, nil)
	}
	for _, wait := range []time.Duration{11 * time.Minute, time.Minute} {
		w.ConfirmBlock(antChain, "0x"+strings.Repeat("5e", 32))
		w.wait(wait)
	}
}

func (w antWorld) wantPaid(wallets int, tokens string) {
	w.t.Helper()
	balances, err := w.Balances("PHER")
	must(w.t, err)
	if paid := len(balances) - 1; paid != wallets || balances["issuer"] != "-"+tokens {
		w.t.Fatalf("%d wallets are paid, and the issuer has %s; want %d to have %s", paid, balances["issuer"], wallets, tokens)
	}
}

// mostFuel is by handler.
func (w antWorld) mostFuel() map[string]uint64 {
	var history bytes.Buffer
	_, err := w.Export(&history)
	must(w.t, err)
	fuel := map[string]uint64{}
	for _, entry := range entriesOf(w.t, history.Bytes()) {
		fuel[entry.Handler] = max(fuel[entry.Handler], entry.Fuel)
	}
	return fuel
}

func TestABlocksPayStopsAtTheChartersCapAndGoesOnTheNextDay(t *testing.T) {
	t.Parallel()
	w := startAntWorld(t, `mining.reward="200000000000000000000000"`)
	w.mineBlockOf(4)
	w.wantPaid(3, "150000")
	w.wait(25 * time.Hour)
	w.wantPaid(4, "200000")
}

// The whole block is too slow for a test, and is the benchmark's.
func TestAHundredthOfTheLargestBlockTakesUnderAHundredthOfTheFuel(t *testing.T) {
	t.Parallel()
	const protocolsFuel = 200_000_000
	w := startAntWorld(t)
	w.mineBlockOf(allAnts / 100)
	w.wantPaid(allAnts/100, "1000")
	if fuel := w.mostFuel()["drawBlock"]; fuel == 0 || fuel > protocolsFuel/100 {
		t.Errorf("its draw took %d", fuel)
	}
}

func BenchmarkTheLargestBlock(b *testing.B) {
	for b.Loop() {
		w := startAntWorld(b)
		w.mineBlockOf(allAnts)
		w.wantPaid(allAnts, "1000")
		fuel := w.mostFuel()
		b.ReportMetric(float64(fuel["drawBlock"]), "fuel/draw")
		b.ReportMetric(float64(fuel["creditBlock"]), "fuel/batch")
	}
}
