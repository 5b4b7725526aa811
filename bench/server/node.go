package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

const (
	transferTopic = "0xddf252ad1be2c89b69c2b068fc378daa952ba7f163c4a11628f55a4df523b3ef"
	hashLength    = len(transferTopic)
	headBlock     = "0x2000000" // far above any block that blockOf gives
)

// Every transaction is a fresh transfer with a token and a block of its own, so skep's caches save it nothing.
func tokenOf(tx string) string { return tx[:len("0x")+40] }
func blockOf(tx string) string { return "0x1" + tx[len(tx)-5:] }

// serveNode is an Ethereum JSON-RPC node that makes up whatever it is asked for.
func serveNode(w http.ResponseWriter, r *http.Request) {
	var request struct {
		ID     json.RawMessage
		Method string
		Params []any
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var subject string
	if len(request.Params) > 0 {
		subject, _ = request.Params[0].(string)
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(encode(object{"jsonrpc": "2.0", "id": request.ID, "result": nodeAnswer(request.Method, subject)}))
}

func nodeAnswer(method, subject string) any {
	switch {
	case method == "eth_chainId":
		return "0x1"
	case method == "eth_blockNumber":
		return headBlock
	case method == "eth_getCode":
		return "0x60806040"
	case method == "eth_getBlockByNumber":
		return object{"number": subject, "hash": blockHash(subject), "timestamp": fmt.Sprintf("%#x", time.Now().Unix())}
	case method == "eth_getTransactionReceipt" && len(subject) == hashLength:
		return transferReceipt(subject)
	}
	return nil
}

func transferReceipt(tx string) object {
	const sender, recipient, amount = 0xa11ce, 0xb0b, 1e18
	return object{
		"transactionHash": tx, "blockNumber": blockOf(tx), "blockHash": blockHash(blockOf(tx)),
		"status": "0x1", "from": fmt.Sprintf("0x%040x", sender), "to": tokenOf(tx),
		"logs": []object{{"address": tokenOf(tx), "topics": []string{transferTopic, word(sender), word(recipient)}, "data": word(amount)}},
	}
}

func blockHash(number string) string {
	n, _ := strconv.ParseUint(number, 0, 64)
	return word(n)
}

func word(n uint64) string { return fmt.Sprintf("0x%064x", n) }
