// Package devchain is a real EVM chain on loopback, and a proxy that makes it unreliable.
// It links all of go-ethereum, so it is for tests and never for the skep binary.
package devchain

import (
	"math/big"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
)

// ID is the chain id.
const ID = 1337

// Chain makes a block only when told to, and keeps the state of every block. It is safe for concurrent use.
type Chain struct {
	URL string

	t      testing.TB
	eth    *eth.Ethereum
	client *ethclient.Client
	faucet Account

	// mu is held to change the chain and read-held to answer a request, so that nobody sees half a reorg.
	mu sync.RWMutex
}

// New starts a chain whose head is block 1, and stops it when the test ends.
func New(t testing.TB) *Chain {
	t.Helper()
	return start(t, core.SystemContractAllocs())
}

// NewWithoutHistory starts a chain that lacks EIP-2935's contract, so that contracts see only 256 block hashes.
func NewWithoutHistory(t testing.TB) *Chain {
	t.Helper()
	accounts := core.SystemContractAllocs()
	delete(accounts, params.HistoryStorageAddress)
	return start(t, accounts)
}

func start(t testing.TB, accounts types.GenesisAlloc) *Chain {
	t.Helper()
	c := &Chain{t: t, faucet: EmptyAccount(t)}
	c.eth = startNode(t, genesis(c.faucet, accounts))
	c.SetMinTip(new(big.Int))
	c.serve(newRPCServer(t, c.eth))

	// The index starts with the first block. Until it has, an unknown hash is an error instead of "not found".
	c.Mine(1)
	for c.Head() > 0 && !c.eth.BlockChain().TxIndexDone() {
		time.Sleep(time.Millisecond)
	}
	return c
}

func (c *Chain) serve(api *rpc.Server) {
	c.t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c.mu.RLock()
		defer c.mu.RUnlock()
		api.ServeHTTP(w, r)
	}))
	c.t.Cleanup(server.Close)

	client, err := rpc.DialOptions(c.t.Context(), server.URL, rpc.WithHTTPClient(server.Client()))
	must(c.t, err)
	c.URL, c.client = server.URL, ethclient.NewClient(client)
}

// Client talks to URL.
func (c *Chain) Client() *ethclient.Client { return c.client }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("devchain: %v", err)
	}
}
