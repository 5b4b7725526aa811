package devchain_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/skephost/skep/internal/devchain"
)

// counter is a proxy before a node that answers with the number of requests it has had.
type counter struct {
	*devchain.Proxy
	t         *testing.T
	forwarded atomic.Int64
	lastID    int
}

func newCounter(t *testing.T, faults devchain.Faults) *counter {
	c := &counter{t: t}
	node := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":0,"result":%d}`, c.forwarded.Add(1))
	}))
	t.Cleanup(node.Close)
	c.Proxy = devchain.NewProxy(t, node.URL)
	c.SetFaults(faults)
	return c
}

// What ask gives in place of a count.
const (
	cut        = -1
	badGateway = -2
)

func (c *counter) ask(ctx context.Context, param int) int64 {
	c.t.Helper()
	c.lastID++
	body := fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"count","params":[%d]}`, c.lastID, param)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL, strings.NewReader(body))
	check(c.t, err)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return cut
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusBadGateway {
		return badGateway
	}
	var reply struct{ ID, Result int64 }
	check(c.t, json.NewDecoder(response.Body).Decode(&reply))
	if reply.ID != int64(c.lastID) {
		c.t.Errorf("request %d got the id %d", c.lastID, reply.ID)
	}
	return reply.Result
}

func (c *counter) askTimes(times int) (answers []int64) {
	for range times {
		answers = append(answers, c.ask(c.t.Context(), 0))
	}
	return answers
}

func TestDropAndLoseFailAlikeButOnlyLoseForwards(t *testing.T) {
	t.Parallel()
	cases := []struct {
		faults    devchain.Faults
		counts    devchain.Counts
		forwarded int64
	}{
		{devchain.Faults{Drop: 1, Lose: 1}, devchain.Counts{Drop: 20}, 0},
		{devchain.Faults{Lose: 1}, devchain.Counts{Lose: 20}, 20},
	}
	for _, tc := range cases {
		c := newCounter(t, tc.faults)
		kinds := slices.Compact(slices.Sorted(slices.Values(c.askTimes(20))))
		if !slices.Equal(kinds, []int64{badGateway, cut}) || c.forwarded.Load() != tc.forwarded {
			t.Errorf("%+v: answers %v, %d forwarded", tc.faults, kinds, c.forwarded.Load())
		}
		if c.Counts() != tc.counts || c.Requests("count") != 20 || c.Requests("other") != 0 {
			t.Errorf("%+v: %+v of %d requests", tc.faults, c.Counts(), c.Requests("count"))
		}
	}
}

func TestDuplicateForwardsTwiceOrRepeatsAnEarlierReply(t *testing.T) {
	t.Parallel()
	c := newCounter(t, devchain.Faults{Duplicate: 1})
	given := map[int][]int64{}
	stale := 0
	for i := range 40 {
		before, param := c.forwarded.Load(), i%2
		answer := c.ask(t.Context(), param)
		switch forwarded := c.forwarded.Load() - before; {
		case forwarded == 2 && answer == before+2:
			given[param] = append(given[param], answer)
		case forwarded == 0 && slices.Contains(given[param], answer):
			stale++
		default:
			t.Fatalf("forwarded %d times and answered %d, after %v", forwarded, answer, given[param])
		}
	}
	if stale < 10 || stale > 30 || c.Counts().Duplicate != 40 {
		t.Errorf("%d stale replies; %+v", stale, c.Counts())
	}
}

func TestDelayHoldsTheRequestOrTheReply(t *testing.T) {
	t.Parallel()
	c := newCounter(t, devchain.Faults{Delay: 1, MaxDelay: 1000 * time.Hour})
	for range 12 {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if answer := c.ask(ctx, 0); answer != cut {
			t.Errorf("answered %d in time", answer)
		}
		cancel()
	}
	if forwarded := c.forwarded.Load(); forwarded == 0 || forwarded >= int64(c.Counts().Delay) {
		t.Errorf("%d forwarded; %+v", forwarded, c.Counts())
	}
}

func TestHeldRequestArrivesAfterItsSenderLeft(t *testing.T) {
	t.Parallel()
	c := newCounter(t, devchain.Faults{Delay: 1, MaxDelay: 300 * time.Millisecond})
	for c.Requests("count") < 12 {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		c.ask(ctx, 0)
		cancel()
	}
	for deadline := time.Now().Add(time.Minute); c.forwarded.Load() != int64(c.Requests("count")); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d of %d requests arrived", c.forwarded.Load(), c.Requests("count"))
		}
	}
}

func TestFaultsFollowTheSeedAndTheirChances(t *testing.T) {
	t.Parallel()
	const requests = 400
	run := func(seed uint64) ([]int64, devchain.Counts) {
		c := newCounter(t, devchain.Faults{Seed: seed, Drop: 0.2, Lose: 0.1, Delay: 0.5, Duplicate: 0.3})
		return c.askTimes(requests), c.Counts()
	}
	first, counts := run(1)
	again, _ := run(1)
	other, _ := run(2)
	if !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Error("the answers do not follow the seed")
	}
	near := func(count int, chance float64) bool { return math.Abs(float64(count)/requests-chance) < 0.06 }
	if !near(counts.Drop, 0.2) || !near(counts.Lose, 0.8*0.1) || !near(counts.Delay, 0.8*0.5) || !near(counts.Duplicate, 0.8*0.3) {
		t.Errorf("%+v of %d", counts, requests)
	}
}

func TestInterceptAnswersInTheNodesStead(t *testing.T) {
	t.Parallel()
	c := devchain.New(t)
	mined := c.Send(c.NewAccount(), payee, nil).TxHash
	proxy := devchain.NewProxy(t, c.URL)
	client, err := ethclient.Dial(proxy.URL)
	check(t, err)
	defer client.Close()

	proxy.Intercept(func(method string, params []json.RawMessage) (any, *devchain.RPCError, bool) {
		switch method {
		case "eth_blockNumber":
			return "0x63", nil, true
		case "eth_gasPrice":
			return nil, &devchain.RPCError{Code: -32005, Message: "limit exceeded"}, true
		default:
			return nil, nil, len(params) == 1 && strings.Contains(string(params[0]), mined.Hex())
		}
	})
	if head, err := client.BlockNumber(t.Context()); err != nil || head != 0x63 {
		t.Errorf("head %d, %v", head, err)
	}
	var refusal rpc.Error
	if _, err := client.SuggestGasPrice(t.Context()); !errors.As(err, &refusal) || refusal.ErrorCode() != -32005 {
		t.Errorf("gas price: %v", err)
	}
	for _, hash := range []common.Hash{mined, {1}} { // the test's null, then the node's
		if _, err := client.TransactionReceipt(t.Context(), hash); !errors.Is(err, ethereum.NotFound) {
			t.Errorf("receipt of %s: %v", hash, err)
		}
	}
	if err := client.Client().Call(nil, "eth_unheardOf"); !errors.As(err, &refusal) || refusal.ErrorCode() != -32601 {
		t.Errorf("the node's own error: %v", err)
	}

	proxy.Intercept(nil)
	if _, err := client.TransactionReceipt(t.Context(), mined); err != nil {
		t.Errorf("with no interceptor: %v", err)
	}
}
