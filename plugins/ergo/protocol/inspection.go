package main

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// heightSlack allows for a wallet's node and the host's being some blocks apart.
const heightSlack = 10

// Simulation is what the host found a transaction to do. Its sums are in ERG.
type Simulation struct {
	TxID         string `json:"txId"`
	NoteBoxID    string `json:"noteBoxId"`
	Amount       string `json:"amount"`
	Fee          string `json:"fee"`
	Change       string `json:"change"`
	ExpiryHeight int64  `json:"expiryHeight"`
}

// inspection holds an unsigned transaction to an allowed action. Every script and register of an
// output that passes is one whole value, so the transaction's id cannot also stand for other outputs.
type inspection struct {
	tx     *utxo.Transaction
	quote  *Quote
	fee    sdk.Amount
	payers []string
	height int64
}

func (i inspection) run() (*Simulation, error) {
	var notes []int
	var fee, change sdk.Amount
	own := sdk.Each(i.payers, treeOf)
	for n, input := range i.tx.Inputs {
		if !slices.Contains(own, input.Tree) {
			return nil, errForeignInput.Because("inputs." + strconv.Itoa(n))
		}
	}
	for n, output := range i.tx.Outputs {
		switch {
		case max(output.CreationHeight-i.height, i.height-output.CreationHeight) > heightSlack:
			return nil, errHeight.Because("the chain is at " + strconv.FormatInt(i.height, 10))
		case output.HasRegisters():
			notes = append(notes, n)
		case output.Tree == utxo.FeeTree && len(output.Tokens) > 0:
			return nil, errFee
		case output.Tree == utxo.FeeTree:
			fee = fee.Add(amountOf(output.NanoERG))
		case slices.Contains(own, output.Tree):
			change = change.Add(amountOf(output.NanoERG))
		default:
			return nil, errForeignOutput.Because("outputs." + strconv.Itoa(n))
		}
	}
	if len(notes) != 1 {
		return nil, errNotOneNote
	}
	note := i.tx.Box(notes[0])
	if refusal := cmp.Or(i.quote.faultIn(&note.Output, i.height), i.excessIn(&note.Output)); refusal != nil {
		return nil, refusal.WithStatus(422)
	} else if fee.Cmp(i.fee) != 0 {
		return nil, errFee
	} else if !i.tx.IsBalanced() {
		return nil, errUnbalanced
	}
	return &Simulation{note.TxID, note.ID(), i.quote.Price, inERG(fee), inERG(change), note.CreationHeight + i.quote.blocks()}, nil
}

// excessIn finds what a seller would not mind, but the policy has not allowed.
func (i inspection) excessIn(note *utxo.Output) *sdk.Refusal {
	switch r := note.Registers; {
	case amountOf(note.NanoERG).Cmp(i.quote.price()) > 0:
		return errTooMuch
	case r[utxo.R5] != utxo.IntRegister(note.CreationHeight+i.quote.blocks()):
		return errExpiry
	case r[utxo.R7] != "" && !r[utxo.R7].IsKey(), r[utxo.R8] != "":
		return errRegisters
	}
	return nil
}
