// Package chaintest is a JSON-RPC node on loopback, for tests of code that reads a chain.
package chaintest

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Lead is how many blocks the head stays past the highest receipt, so that all are confirmed.
const Lead = 100

// Node is a chain that holds only what a test puts there. It is safe for concurrent use.
type Node struct {
	URL string

	t       testing.TB
	chainID uint64

	mu       sync.Mutex
	receipts map[string]receipt // by lower-case hash
	blocks   map[uint64]block   // those with receipts; the rest are made up on demand
	code     map[string]bool    // by lower-case address
	balances map[string]uint64  // likewise
	highest  uint64
	head     uint64
	down     bool
	delay    time.Duration
	requests int
}

// receipt is a receipt as given, and the fields that the node itself needs.
type receipt struct {
	raw         json.RawMessage
	Hash        string    `json:"transactionHash"`
	BlockHash   string    `json:"blockHash"`
	BlockNumber string    `json:"blockNumber"`
	From        *string   `json:"from"`
	To          *string   `json:"to"`
	Logs        []abi.Log `json:"logs"`
}

type block struct {
	hash    string
	minedAt time.Time
}

// NewNode starts a node, which stops when the test ends.
func NewNode(t testing.TB, chainID uint64) *Node {
	n := &Node{
		t:        t,
		chainID:  chainID,
		receipts: map[string]receipt{},
		blocks:   map[uint64]block{},
		code:     map[string]bool{},
		balances: map[string]uint64{},
		head:     Lead,
	}
	server := httptest.NewServer(http.HandlerFunc(n.serve))
	t.Cleanup(func() {
		server.CloseClientConnections() // ends delayed requests, for which Close would wait
		server.Close()
	})
	n.URL = server.URL
	return n
}

// Add serves a recorded receipt unchanged, and gives code to the addresses that emit its logs.
// Its block replaces any other at that height, as in a reorganisation. A zero minedAt means now.
func (n *Node) Add(receipt json.RawMessage, minedAt time.Time) {
	n.t.Helper()
	n.mu.Lock()
	defer n.mu.Unlock()
	if err := n.add(receipt, minedAt); err != nil {
		n.t.Errorf("chaintest: cannot add the receipt: %v", err)
	}
}

func (n *Node) add(raw json.RawMessage, minedAt time.Time) error {
	r := receipt{raw: raw}
	if err := json.Unmarshal(raw, &r); err != nil {
		return err
	}
	number, err := strconv.ParseUint(r.BlockNumber, 0, 64)
	if err != nil {
		return err
	}
	if minedAt.IsZero() {
		minedAt = time.Now()
	}
	n.receipts[strings.ToLower(r.Hash)] = r
	n.blocks[number] = block{r.BlockHash, minedAt}
	for _, l := range r.Logs {
		n.code[strings.ToLower(l.Address)] = true
	}
	n.highest = max(n.highest, number)
	n.head = max(n.head, n.highest+Lead)
	return nil
}

// Tx is a transaction to mine. Every field may be left out.
type Tx struct {
	From, To string
	Failed   bool
	MinedAt  time.Time // zero means now
	Logs     []abi.Log
	Hash     string // empty means a fresh one
}

// Mine puts tx in a block of its own, just above the highest receipt, and otherwise acts as [Node.Add].
func (n *Node) Mine(tx Tx) (hash string) {
	n.t.Helper()
	n.mu.Lock()
	defer n.mu.Unlock()
	number := n.highest + 1
	hash = cmp.Or(tx.Hash, n.madeUpHash("tx", number))
	place := func(fields object) object {
		fields["transactionHash"], fields["transactionIndex"] = hash, "0x0"
		fields["blockHash"], fields["blockNumber"] = n.madeUpHash("block", number), quantity(number)
		return fields
	}

	logs := []object{}
	for i, l := range tx.Logs {
		logs = append(logs, place(object{
			"address":  l.Address,
			"topics":   append([]string{}, l.Topics...),
			"data":     cmp.Or(l.Data, "0x"),
			"logIndex": quantity(uint64(i)),
			"removed":  false,
		}))
	}
	fields := place(object{"from": orNull(tx.From), "to": orNull(tx.To), "contractAddress": nil, "status": "0x1", "logs": logs})
	if tx.Failed {
		fields["status"] = "0x0"
	}
	raw, err := json.Marshal(fields)
	if err == nil {
		err = n.add(raw, tx.MinedAt)
	}
	if err != nil {
		n.t.Errorf("chaintest: cannot mine: %v", err)
	}
	return hash
}

func (n *Node) madeUpHash(kind string, number uint64) string {
	return fmt.Sprintf("0x%x", sha256.Sum256(fmt.Appendf(nil, "%s %d %d", kind, n.chainID, number)))
}

// SetCode says whether the address holds code.
func (n *Node) SetCode(address string, has bool) {
	n.locked(func() { n.code[strings.ToLower(address)] = has })
}

// SetBalance gives the address so much wei, at every block.
func (n *Node) SetBalance(address string, wei uint64) {
	n.locked(func() { n.balances[strings.ToLower(address)] = wei })
}

// SetHead moves the head, until the next receipt moves it on. Blocks above it vanish, but
// their receipts are still served. SetHead(Head()-Lead) leaves the highest one confirmation.
func (n *Node) SetHead(number uint64) { n.locked(func() { n.head = number }) }

// Head returns the number of the latest block.
func (n *Node) Head() (number uint64) {
	n.locked(func() { number = n.head })
	return number
}

// SetDown makes the node answer every request with HTTP 503, or recover.
func (n *Node) SetDown(down bool) { n.locked(func() { n.down = down }) }

// SetDelay makes the node wait before it answers each later request.
func (n *Node) SetDelay(d time.Duration) { n.locked(func() { n.delay = d }) }

// Requests counts the requests that have arrived, answered or not.
func (n *Node) Requests() (count int) {
	n.locked(func() { count = n.requests })
	return count
}

func (n *Node) locked(f func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	f()
}
