package chaintest

import (
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"
)

type object = map[string]any

func (n *Node) serve(w http.ResponseWriter, r *http.Request) {
	var (
		down  bool
		delay time.Duration
	)
	n.locked(func() {
		n.requests++
		down, delay = n.down, n.delay
	})

	var request struct {
		ID     json.RawMessage `json:"id"`
		Method string          `json:"method"`
		Params []any           `json:"params"`
	}
	body, err := io.ReadAll(r.Body) // to the end, or the server would not notice a client that leaves
	if err != nil || json.Unmarshal(body, &request) != nil {
		http.Error(w, "want one JSON-RPC request", http.StatusBadRequest)
		return
	}
	select {
	case <-time.After(delay):
	case <-r.Context().Done():
		return
	}
	if down {
		http.Error(w, "down", http.StatusServiceUnavailable)
		return
	}

	var first any
	if len(request.Params) > 0 {
		first = request.Params[0]
	}
	reply := object{"jsonrpc": "2.0", "id": request.ID}
	if result, known := n.answer(request.Method, first); known {
		reply["result"] = result
	} else {
		reply["error"] = object{"code": -32601, "message": "method not found"}
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(reply) // fails only if the client has left
}

// answer returns the result of a method, given its first parameter.
func (n *Node) answer(method string, first any) (result any, known bool) {
	subject, _ := first.(string)
	subject = strings.ToLower(subject)
	n.mu.Lock()
	defer n.mu.Unlock()
	switch method {
	case "eth_chainId":
		result = quantity(n.chainID)
	case "eth_blockNumber":
		result = quantity(n.head)
	case "eth_getTransactionReceipt":
		result = n.receipts[subject].raw
	case "eth_getTransactionByHash":
		if r, ok := n.receipts[subject]; ok {
			result = object{
				"hash": r.Hash, "blockHash": r.BlockHash, "blockNumber": r.BlockNumber,
				"from": r.From, "to": r.To, "value": "0x0", "input": "0x",
			}
		}
	case "eth_getBlockByNumber":
		if number, err := strconv.ParseUint(subject, 0, 64); err == nil {
			result = n.blockAt(number)
		} else if subject == "latest" {
			result = n.blockAt(n.head)
		}
	case "eth_getBlockByHash":
		for number, b := range n.blocks {
			if strings.EqualFold(b.hash, subject) {
				result = n.blockAt(number)
			}
		}
	case "eth_getCode":
		if result = "0x"; n.code[subject] {
			result = "0x60806040"
		}
	case "eth_getBalance":
		result = quantity(n.balances[subject])
	case "eth_getLogs":
		filter, _ := first.(object)
		result = n.logsMatching(filter)
	default:
		return nil, false
	}
	return result, true
}

// blockAt returns a block's header, or nil above the head.
func (n *Node) blockAt(number uint64) object {
	if number > n.head {
		return nil
	}
	b, ok := n.blocks[number]
	if !ok {
		b = block{n.madeUpHash("block", number), time.Now()}
	}
	return object{"number": quantity(number), "hash": b.hash, "timestamp": quantity(uint64(b.minedAt.Unix()))}
}

func quantity(n uint64) string { return "0x" + strconv.FormatUint(n, 16) }

func orNull(s string) any {
	if s == "" {
		return nil
	}
	return s
}
