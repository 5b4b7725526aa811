package chain_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/internal/devchain"
)

func TestTheBlockAfterATimeIsTheFirstSuchAndIsFoundInFewSteps(t *testing.T) {
	const blocks, confirmed = 100_000, 100_000 - 12
	dice, times := rand.New(rand.NewPCG(1, 2)), []int64{1000}
	for len(times) < blocks {
		times = append(times, times[len(times)-1]+dice.Int64N(3)) // several may share a second
	}
	node := devchain.NewProxy(t, chaintest.NewNode(t, 1).URL)
	node.Intercept(func(method string, params []json.RawMessage) (any, *devchain.RPCError, bool) {
		if method != "eth_getBlockByNumber" {
			return hexutil.Uint64(blocks - 1), nil, method == "eth_blockNumber"
		}
		var number hexutil.Uint64
		_ = json.Unmarshal(params[0], &number)
		return map[string]any{"hash": fmt.Sprintf("0x%064x", uint64(number)), "timestamp": hexutil.Uint64(times[number])}, nil, true
	})
	on, err := open(t, ethereum(node.URL)).Get("Ethereum")
	if err != nil {
		t.Fatal(err)
	}

	afters := []int64{1, times[0], times[confirmed] - 1}
	for range 20 {
		afters = append(afters, times[dice.IntN(confirmed-100)])
	}
	for _, after := range afters {
		before := node.Requests("eth_getBlockByNumber")
		got, err := on.BlockAfter(t.Context(), after)
		want, _ := slices.BinarySearch(times, after+1)
		steps := node.Requests("eth_getBlockByNumber") - before
		if err != nil || got.Number != uint64(want) || got.Time != times[want] || got.Hash != fmt.Sprintf("0x%064x", want) || steps > 36 {
			t.Errorf("after %d: got %+v and %v in %d steps, want block %d", after, got, err, steps, want)
		}
	}
	if got, err := on.BlockAfter(t.Context(), 0); err != nil || got.Number != confirmed {
		t.Errorf("the newest is %+v, with %v", got, err)
	}
	if got, err := on.BlockAfter(t.Context(), times[confirmed]); !errors.Is(err, chain.ErrUnconfirmed) {
		t.Errorf("a block that lacks its confirmations gave %+v and %v", got, err)
	}
}
