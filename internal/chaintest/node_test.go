package chaintest_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func TestNodeAnswers(t *testing.T) {
	const recorded = `{"transactionHash":"0xAA","blockHash":"0xbb","blockNumber":"0x10","from":"0xf1","l1Fee":"0x7","logs":[{"address":"0xCC"}]}`
	node := chaintest.NewNode(t, 8453)
	node.Add(json.RawMessage(recorded), time.Unix(0x99, 0))
	mined := node.Mine(chaintest.Tx{Failed: true, Logs: []abi.Log{{Address: "0xdd"}}})
	if other := node.Mine(chaintest.Tx{}); other == mined || len(other) != 66 || node.Head() != 0x12+chaintest.Lead {
		t.Errorf("hashes %s and %s, head %d", mined, other, node.Head())
	}
	node.SetHead(0x20)
	client, err := rpc.DialHTTP(node.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()

	cases := []struct{ method, subject, want string }{
		{"eth_chainId", "", `"0x2105"`},
		{"eth_blockNumber", "", `"0x20"`},
		{"eth_getTransactionReceipt", "0xaa", recorded},
		{"eth_getTransactionReceipt", mined, `"status":"0x0"`},
		{"eth_getTransactionReceipt", "0x01", `null`},
		{"eth_getTransactionByHash", "0xaa", `"from":"0xf1"`},
		{"eth_getBlockByNumber", "0x10", `{"hash":"0xbb","number":"0x10","timestamp":"0x99"}`},
		{"eth_getBlockByNumber", "latest", `"number":"0x20"`},
		{"eth_getBlockByNumber", "0x21", `null`},
		{"eth_getBlockByHash", "0xBB", `"timestamp":"0x99"`},
		{"eth_getCode", "0xcc", `"0x60`},
		{"eth_getCode", "0xdd", `"0x60`},
		{"eth_getCode", "0xf1", `"0x"`},
	}
	for _, c := range cases {
		var got json.RawMessage
		if err := client.Call(&got, c.method, c.subject); err != nil || !strings.Contains(string(got), c.want) {
			t.Errorf("%s(%s): got %s, %v; want %s", c.method, c.subject, got, err, c.want)
		}
	}
	if client.Call(nil, "eth_mine") == nil {
		t.Error("an unknown method was answered")
	}
	node.SetDown(true)
	if client.Call(nil, "eth_chainId") == nil || node.Requests() != len(cases)+2 {
		t.Errorf("the node answered while down, or miscounted: %d requests", node.Requests())
	}
}
