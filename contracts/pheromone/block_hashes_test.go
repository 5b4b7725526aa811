package pheromone_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/tracing"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rlp"
)

// rawHeaders are those of count blocks, from newest back.
func (w *world) rawHeaders(newest, count int) (raw [][]byte) {
	for i := range count {
		header, err := rlp.EncodeToBytes(w.headers[newest-i])
		check(w.t, err)
		raw = append(raw, header)
	}
	return raw
}

func (w *world) prove(newest, oldest, perTransaction int) {
	w.t.Helper()
	for ; newest > oldest; newest -= perTransaction {
		w.ants.accepts(stranger, ants.PackProveAncestors(num(newest), w.rawHeaders(newest, min(perTransaction, newest-oldest))))
	}
}

// keepHistory installs EIP-2935's contract, with the hashes that a chain would have written to it so far.
func (w *world) keepHistory() {
	w.rules.ShanghaiTime, w.rules.TerminalTotalDifficulty = new(uint64), num(0) // its code has PUSH0
	w.state.SetCode(params.HistoryStorageAddress, params.HistoryStorageCode, tracing.CodeChangeUnspecified)
	for number, header := range w.headers {
		w.state.SetState(params.HistoryStorageAddress, common.BigToHash(num(number%params.HistoryServeWindow)), header.Hash())
	}
}

func TestAForgottenHashStopsTheDrawUntilItIsProved(t *testing.T) {
	w := newWorld(t)
	var blocks []int
	for _, wait := range []int{7, 600} {
		w.commitFresh()
		blocks = append(blocks, w.block())
		w.mine(wait)
	}
	w.ants.refuses(stranger, ants.PackReveal(num(1)), "HashUnknown")

	halfway := w.block() - 400
	w.prove(w.block()-256, halfway, 64)
	w.ants.refuses(stranger, ants.PackReveal(num(1)), "HashUnknown")
	w.mine(300)
	w.prove(halfway, 0, 64)
	equal(t, "ids", w.reveal(num(2)), w.expectedIDs(blocks))
}

func TestAProofTakesOnlyTrueConsecutiveHeaders(t *testing.T) {
	w := newWorld(t)
	w.mine(300)
	head := w.block() - 1
	refuses := func(newest int, headers [][]byte, errorName string) {
		t.Helper()
		w.ants.refuses(stranger, ants.PackProveAncestors(num(newest), headers), errorName)
	}
	truth, forged := w.rawHeaders(head, 3), w.rawHeaders(head, 3)
	forged[2][10]++
	refuses(head, forged, "WrongHeader")
	refuses(head, [][]byte{truth[0], truth[2]}, "WrongHeader")
	refuses(head, [][]byte{{}}, "WrongHeader")
	refuses(head-1, truth, "WrongHeader")
	refuses(head+1, nil, "HashUnknown")
	refuses(head-256, w.rawHeaders(head-256, 1), "HashUnknown")

	w.ants.accepts(stranger, ants.PackProveAncestors(num(head), truth))
	equal(t, "proved", read(w.ants, ants.PackProvedHash(num(head-3)), ants.UnpackProvedHash), [32]byte(w.headers[head-3].Hash()))
}

func TestTheHistoryContractServesWhatBlockhashCannot(t *testing.T) {
	w := newWorld(t)
	var blocks []int
	for _, wait := range []int{1, params.HistoryServeWindow + 1} {
		w.commitFresh()
		blocks = append(blocks, w.block())
		w.mine(wait)
	}
	w.keepHistory()
	w.ants.refuses(stranger, ants.PackReveal(num(1)), "HashUnknown")
	w.prove(blocks[1]+1, blocks[0]+1, 1)
	equal(t, "ids", w.reveal(num(2)), w.expectedIDs(blocks))
}
