package chaintest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// ExplorerKey is the only API key that an [Explorer] takes.
const ExplorerKey = "the-key-of-the-explorer"

// Explorer is an Etherscan-style API that lists only what a test puts there. It is safe for concurrent use.
type Explorer struct {
	URL string

	chainID uint64

	mu        sync.Mutex
	transfers []Transfer
	limited   bool
	requests  int
}

// Transfer is a movement of coin.
type Transfer struct {
	From, To         string
	Wei, Block       uint64
	Tx               string
	Internal, Failed bool
	Creates          bool // To is a contract that it deployed
}

// NewExplorer starts an explorer, which stops when the test ends.
func NewExplorer(t testing.TB, chainID uint64) *Explorer {
	e := &Explorer{chainID: chainID}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = json.NewEncoder(w).Encode(e.answer(r.URL.Query())) // fails only if the client has left
	}))
	t.Cleanup(server.Close)
	e.URL = server.URL + "/v2/api"
	return e
}

// Add lists transfers, after any others of their blocks.
func (e *Explorer) Add(transfers ...Transfer) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.transfers = append(e.transfers, transfers...)
	slices.SortStableFunc(e.transfers, func(a, b Transfer) int { return cmp.Compare(a.Block, b.Block) })
}

// Fund lists an ordinary transfer in the first block.
func (e *Explorer) Fund(wallet, funder string) {
	e.Add(Transfer{From: funder, To: wallet, Wei: 1, Block: 1})
}

// SetLimited makes the explorer refuse every request for its rate limit, or recover.
func (e *Explorer) SetLimited(limited bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.limited = limited
}

// Requests counts the requests that have arrived.
func (e *Explorer) Requests() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.requests
}

func (e *Explorer) answer(query url.Values) object {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.requests++
	page, _ := strconv.Atoi(query.Get("page"))
	size, _ := strconv.Atoi(query.Get("offset"))
	action := query.Get("module") + "." + query.Get("action")
	switch {
	case query.Get("chainid") != strconv.FormatUint(e.chainID, 10):
		return refusal("Missing or unsupported chainid parameter")
	case query.Get("apikey") != ExplorerKey:
		return refusal("Invalid API Key " + query.Get("apikey"))
	case e.limited:
		return refusal("Max rate limit reached")
	case action != "account.txlist" && action != "account.txlistinternal":
		return refusal("Error! Missing Or invalid Action name")
	case page < 1 || size < 1 || page*size > 10_000:
		return refusal("Result window is too large")
	}
	rows := e.rows(query.Get("address"), action == "account.txlistinternal")
	if query.Get("sort") != "asc" {
		slices.Reverse(rows)
	}
	if rows = rows[min(len(rows), (page-1)*size):min(len(rows), page*size)]; len(rows) == 0 {
		return object{"status": "0", "message": "No transactions found", "result": []object{}}
	}
	return object{"status": "1", "message": "OK", "result": rows}
}

func refusal(why string) object { return object{"status": "0", "message": "NOTOK", "result": why} }

func (e *Explorer) rows(address string, internal bool) (rows []object) {
	for _, t := range e.transfers {
		if t.Internal == internal && (strings.EqualFold(t.From, address) || strings.EqualFold(t.To, address)) {
			rows = append(rows, t.row())
		}
	}
	return rows
}

func (t Transfer) row() object {
	row := object{
		"blockNumber": strconv.FormatUint(t.Block, 10), "hash": t.Tx, "value": strconv.FormatUint(t.Wei, 10),
		"from": t.From, "to": t.To, "contractAddress": "", "isError": "0",
	}
	if t.Creates {
		row["to"], row["contractAddress"] = "", t.To
	}
	if t.Failed {
		row["isError"] = "1"
	}
	return row
}
