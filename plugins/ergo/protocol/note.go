package main

import (
	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// flowNotes has the Note of each transaction that was cleared, so that nobody who sees one on its way can show it first.
var flowNotes = sdk.NewSet[string]("flowNotes")

// treeOf takes an address that has been checked.
func treeOf(address string) string {
	tree, err := utxo.TreeOf(address)
	if err != nil {
		panic(err)
	}
	return tree
}

// faultIn returns the first of the published checks that a Note fails, or nil.
func (q *Quote) faultIn(note *utxo.Output, height int64) *sdk.Refusal {
	reserve, hasReserve := note.Registers[utxo.R4].ID()
	expiry, hasExpiry := note.Registers[utxo.R5].Int()
	taskHash, hasTaskHash := note.Registers[utxo.R6].ID()
	switch {
	case !hasReserve, !hasExpiry, !hasTaskHash && note.Registers[utxo.R6] != "":
		return errNoteShape
	case note.Tree != treeOf(q.ReceiverAddress):
		return errRecipient
	case height >= expiry:
		return errNoteExpired
	case reserve != q.ReserveBoxID:
		return errReserve
	case !hasTaskHash:
		return errNoTaskHash
	case taskHash != q.TaskHash:
		return errTaskHash.Because("R6 differs")
	case len(note.Tokens) > 0:
		return errCurrency
	case amountOf(note.NanoERG).Cmp(q.price()) < 0:
		return errTooLittle
	}
	return nil
}

// unusedNote returns the box if it is on the chain, pays the quote and has been used for nothing else.
func unusedNote(q *Quote, id string) (*utxo.Sighting, error) {
	note, height, err := findBox(id, q.ReceiverAddress)
	if err != nil {
		return nil, err
	} else if note == nil {
		return nil, errNoNote.RetryIn(chainRetry)
	} else if refusal := q.faultIn(&note.Output, height); refusal != nil {
		return nil, refusal
	} else if receipts.Has(id) {
		return nil, errNoteAccepted
	} else if note.SpentBy != "" {
		return nil, errNoteSpent
	}
	return note, nil
}
