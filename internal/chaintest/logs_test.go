package chaintest_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func TestLogsAreFilteredByAddressAndBlock(t *testing.T) {
	node := chaintest.NewNode(t, 1)
	var mined []string // in blocks 1 to 4
	for range 4 {
		mined = append(mined, node.Mine(chaintest.Tx{Logs: []abi.Log{{Address: "0xaa"}, {Address: "0xbb"}}}))
	}
	client, err := rpc.DialHTTP(node.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()

	var logs []struct{ TransactionHash string }
	err = client.Call(&logs, "eth_getLogs", map[string]string{"address": "0xBB", "fromBlock": "0x2", "toBlock": "0x3"})
	if err != nil || len(logs) != 2 || logs[0].TransactionHash != mined[1] || logs[1].TransactionHash != mined[2] {
		t.Errorf("got %v, %v; want %v", logs, err, mined[1:3])
	}
}
