package chain_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/internal/chaintest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func TestRecordedReceipts(t *testing.T) {
	records := chaintest.Recorded(t)
	nodes := map[string]*chaintest.Node{}
	var configs []chain.Config
	for _, r := range records {
		if nodes[r.Chain] == nil {
			known, _ := chain.Lookup(r.Chain)
			nodes[r.Chain] = chaintest.NewNode(t, known.ID)
			configs = append(configs, chain.Config{Name: r.Chain, URLs: []string{nodes[r.Chain].URL}})
		}
		nodes[r.Chain].Add(r.Receipt, time.Unix(r.BlockTimestamp, 0))
	}
	chains := open(t, configs...)

	for _, r := range records {
		var raw struct {
			TransactionHash, BlockHash, BlockNumber, Status, From, To, ContractAddress string
			Logs                                                                       []abi.Log
		}
		if err := json.Unmarshal(bytes.ToLower(r.Receipt), &raw); err != nil {
			t.Fatal(err)
		}
		want := &abi.Receipt{
			Tx: raw.TransactionHash, BlockHash: raw.BlockHash, BlockTime: r.BlockTimestamp,
			Failed: raw.Status == "0x0", From: raw.From, To: raw.To, Created: raw.ContractAddress, Logs: raw.Logs,
		}
		want.Block, _ = strconv.ParseUint(raw.BlockNumber, 0, 64)
		if got, err := chains.Receipt(t.Context(), r.Chain, want.Tx); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\ngot  %+v, %v\nwant %+v", r.Chain, got, err, want)
		}
	}
	if len(records) == 0 {
		t.Error("no records")
	}
}

func TestReceipt(t *testing.T) {
	upper := func(s string) string { return "0x" + strings.ToUpper(s[2:]) }
	node := chaintest.NewNode(t, 1)
	node.Mine(chaintest.Tx{
		Hash: someHash, From: upper(someAddress), Failed: true, MinedAt: time.Unix(1700000000, 0),
		Logs: []abi.Log{{Address: upper(someAddress), Topics: []string{upper(someHash)}, Data: "0xFF"}},
	})
	chains := open(t, ethereum(node.URL))
	got, err := chains.Receipt(t.Context(), "mainnet", upper(someHash))
	if err != nil {
		t.Fatal(err)
	}
	want := &abi.Receipt{
		Tx: someHash, Block: 1, BlockHash: got.BlockHash, BlockTime: 1700000000, Failed: true, From: someAddress,
		Logs: []abi.Log{{Address: someAddress, Topics: []string{someHash}, Data: "0xff"}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestConfirmations(t *testing.T) {
	for _, c := range []struct {
		confirmations *uint64
		head          uint64 // the receipt is in block 1
		want          error
	}{
		{nil, 12, nil},
		{nil, 11, chain.ErrUnconfirmed},
		{nil, 0, chain.ErrUnconfirmed},
		{new(uint64(1)), 1, nil},
		{new(uint64(0)), 1, nil},
		{new(uint64(0)), 0, chain.ErrUnconfirmed},
	} {
		node := chaintest.NewNode(t, 1)
		tx := node.Mine(chaintest.Tx{})
		node.SetHead(c.head)
		chains := open(t, chain.Config{Name: "Ethereum", URLs: []string{node.URL}, Confirmations: c.confirmations})
		if got, err := chains.Receipt(t.Context(), "Ethereum", tx); !errors.Is(err, c.want) || (got == nil) == (err == nil) {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}

func TestOddReplies(t *testing.T) {
	const receipts, head, blocks = "eth_getTransactionReceipt", "eth_blockNumber", "eth_getBlockByNumber"
	blockHash, otherHash := "0x"+strings.Repeat("11", 32), "0x"+strings.Repeat("22", 32)
	good := fmt.Sprintf(`{"transactionHash":%q,"blockHash":%q,"blockNumber":"0x5","status":"0x1","logs":[]}`, someHash, blockHash)
	with := func(old, replacement string) string { return strings.Replace(good, old, replacement, 1) }
	withLog := func(fields string) string { return with(`[]`, `[{"address":"`+someAddress+`",`+fields+`}]`) }
	node := chaintest.NewNode(t, 1)
	node.Add(json.RawMessage(good), time.Time{})

	for name, c := range map[string]struct{ method, reply, want string }{
		"leading zeros":    {receipts, with(`"0x1"`, `"0x01"`), ""},
		"null logs":        {receipts, with(`[]`, `null`), ""},
		"before Byzantium": {receipts, with(`"0x1"`, `null,"root":"`+otherHash+`"`), ""},
		"failed creation":  {receipts, with(`"0x1"`, `"0x0","contractAddress":"`+someAddress+`"`), ""},
		"null":             {receipts, `null`, "not found"},
		"pending":          {receipts, with(`"`+blockHash+`"`, `null`), "not confirmed"},
		"removed log":      {receipts, withLog(`"data":"0x","removed":true`), "not confirmed"},
		"reorganised":      {blocks, `{"hash":"` + otherHash + `","timestamp":"0x1"}`, "not confirmed"},
		"no such block":    {blocks, `null`, "not confirmed"},
		"another hash":     {receipts, with(someHash, otherHash), "another transaction"},
		"empty":            {receipts, `{}`, "malformed"},
		"not an object":    {receipts, `"0x"`, "malformed"},
		"no outcome":       {receipts, with(`"0x1"`, `null`), "malformed"},
		"unknown status":   {receipts, with(`"0x1"`, `"0x2"`), "malformed"},
		"no block number":  {receipts, with(`"0x5"`, `null`), "malformed"},
		"no logs":          {receipts, with(`,"logs":[]`, ``), "malformed"},
		"null log":         {receipts, with(`[]`, `[null]`), "malformed"},
		"short topic":      {receipts, withLog(`"data":"0x","topics":["0x01"]`), "malformed"},
		"null topic":       {receipts, withLog(`"data":"0x","topics":[null]`), "malformed"},
		"odd data":         {receipts, withLog(`"data":"0x1"`), "malformed"},
		"null head":        {head, `null`, "malformed"},
		"decimal head":     {head, `"105"`, "malformed"},
		"no timestamp":     {blocks, `{"hash":"` + blockHash + `"}`, "malformed"},
		"huge timestamp":   {blocks, `{"hash":"` + blockHash + `","timestamp":"0xffffffffffffffff"}`, "malformed"},
	} {
		t.Run(name, func(t *testing.T) {
			chains := open(t, ethereum(tamper(t, node, c.method, result(c.reply))))
			got, err := chains.Receipt(t.Context(), "Ethereum", someHash)
			if c.want != "" {
				wantError(t, err, c.want)
			} else if err != nil || got.Failed != (name == "failed creation") || got.Created != "" || got.Logs == nil {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}
