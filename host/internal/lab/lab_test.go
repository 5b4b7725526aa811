package lab

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/ledger"
)

func TestASweepIsEveryCombination(t *testing.T) {
	for want, params := range map[string][]string{
		"[a=1 b=x] [a=1 b=y] [a=2 b=x] [a=2 b=y]": {"a=1, 2", "b=x,y"},
		`[a=["x","y"]] [a=[]]`:                    {`a=["x","y"],[]`},
		`[a="x,y"]`:                               {`a="x,y"`},
		"[a=]":                                    {"a="},
		"[]":                                      nil,
	} {
		variants, err := Sweep(nil, params)
		var got []string
		for _, v := range variants {
			got = append(got, fmt.Sprint(v.params))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q gives %s, %v; want %s", params, got, err, want)
		}
	}
	const nine = "=1,2,3,4,5,6,7,8,9"
	if _, err := Sweep(nil, []string{"a" + nine, "b" + nine}); err == nil {
		t.Error("a sweep of 81 runs is taken")
	}
}

var alice, bob = "0x" + strings.Repeat("a", 40), "0x" + strings.Repeat("b", 40)

func TestAmountsAreFoundInAList(t *testing.T) {
	pays := &bundle.Pays{Asset: "X", Each: "output.pay", Agent: "item.to", Amount: "item.n"}
	output := fmt.Sprintf(`{"pay":[{"to":%q,"n":"7"},{"to":"treasury","n":"1"},{"to":%q,"n":2},{"to":%[2]q}]}`, "0x"+strings.Repeat("A", 40), bob)
	if got, want := fmt.Sprint(decided(pays, []byte("{}"), []byte(output))), fmt.Sprintf("[{X %s 7} {X %s 2}]", alice, bob); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnAgentKeepsItsLargestDifferencesInOrder(t *testing.T) {
	tally := newTally("n", Variant{})
	gain := func(amount int) []ledger.Gain {
		return []ledger.Gain{{Asset: "X", Wallet: alice, Amount: big.NewInt(int64(amount))}}
	}
	for i := range 100 {
		call := Difference{Entry: uint64(i), Time: time.Unix(int64(i)*60, 0), ByRule: i == 73} // the smallest
		tally.pay(call, gain(100), gain(100-i*37%100), func() string { return "" })
	}
	result := tally.result()
	agent := result.Agents[0]
	if got := fmt.Sprint(agent.Before, agent.After, agent.DifferenceCount, len(agent.Differences), len(result.Hours), result.Hours[0].Before); got != "10000 5050 99 25 2 6000" {
		t.Errorf("the totals are %s", got)
	}
	for i, d := range agent.Differences {
		if d.After.Int64() >= MostDifferences && !d.ByRule || i > 0 && d.Entry < agent.Differences[i-1].Entry {
			t.Errorf("difference %d is %+v", i, d)
		}
	}
}
