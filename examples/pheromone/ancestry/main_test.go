package main

import (
	"encoding/json"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/contracts/pheromone"
	"github.com/skephost/skep/internal/devchain"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestForgottenTicketsAreRevealedDespiteAWrongHeader(t *testing.T) {
	chain := devchain.NewWithoutHistory(t)
	account := chain.NewAccount()
	self := common.HexToAddress(account.Address)
	address := chain.Deploy(account, &pheromone.AntsMetaData, ants.PackConstructor(self, self))
	chain.Send(account, address, ants.PackSetFirstMint(self))
	commit := func(wallet byte) *big.Int {
		return chain.Send(account, address, ants.PackCommit(common.Address{wallet})).BlockNumber
	}
	commit(1)
	drawBlock, err := chain.Client().HeaderByNumber(t.Context(), commit(2)) // the block after the first commit
	check(t, err)
	chain.Mine(280)

	const wrongBlock = 100
	wrong, err := chain.Client().HeaderByNumber(t.Context(), big.NewInt(wrongBlock))
	check(t, err)
	wrong.GasUsed++
	proxy := devchain.NewProxy(t, chain.URL)
	runOnce := func(lying bool) (string, error) {
		proxy.Intercept(func(method string, params []json.RawMessage) (any, *devchain.RPCError, bool) {
			if method == "eth_getTransactionReceipt" {
				chain.Mine(1)
			}
			return wrong, nil, lying && method == "eth_getBlockByNumber" && string(params[0]) == `"`+hexutil.EncodeUint64(wrongBlock)+`"`
		})
		var out strings.Builder
		err := run(t.Context(), options{rpc: proxy.URL, ants: address, key: account.Hex()}, &out)
		t.Log("\n" + out.String())
		return out.String(), err
	}

	if _, err := runOnce(true); err == nil || !strings.Contains(err.Error(), "block 100 hashes to") {
		t.Fatalf("with a wrong header: %v", err)
	}
	if sent := proxy.Requests("eth_sendRawTransaction"); sent != 1 {
		t.Errorf("sent %d transactions, want only the proof before the wrong header", sent)
	}

	chain.Mine(stride) // so that the nearest hash left is the one just proved
	out, err := runOnce(false)
	check(t, err)
	if !strings.HasPrefix(out, "proved block 64 ") || !strings.Contains(out, "revealed tickets 1 to 2") {
		t.Error("the second run did not go on from the first to the end")
	}
	packed, err := chain.Call(address, ants.PackTickets(common.Big1))
	check(t, err)
	ticket, err := ants.UnpackTickets(packed)
	check(t, err)
	roll := crypto.Keccak256Hash(drawBlock.Hash().Bytes(), common.BigToHash(common.Big1).Bytes()).Big()
	if want := 1 + roll.Mod(roll, big.NewInt(5555)).Int64(); int64(ticket.TokenId) != want {
		t.Errorf("drew ant %d, want %d", ticket.TokenId, want)
	}

	commit(3)
	if out, err := runOnce(false); err != nil || out != "ticket 3 is new, and needs no proof\n" {
		t.Errorf("with a new ticket: %v", err)
	}
}

func TestBadOptionsAreExplained(t *testing.T) {
	for want, o := range map[string]options{
		"--rpc":     {ants: common.Address{}.Hex()},
		"--ants":    {rpc: "unused", ants: "0x12"},
		keyVariable: {rpc: "unused", ants: common.Address{}.Hex(), key: "secret"},
	} {
		if err := run(t.Context(), o, nil); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") {
			t.Errorf("without %s: %v", want, err)
		}
	}
}
