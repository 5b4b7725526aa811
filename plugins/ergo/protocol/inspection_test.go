package main

import (
	"errors"
	"testing"

	"github.com/skephost/skep/plugins/ergo/utxo"
	"github.com/skephost/skep/plugins/ergo/utxo/utxotest"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func TestATransactionMustDoWhatWasAllowedAndNoMore(t *testing.T) {
	const passes, savings = "", utxotest.Wallet("savings")
	var tx *utxo.Transaction
	var input, note, fee, change *utxo.Output
	token := []utxo.Token{{ID: otherID, Amount: 5}}
	key := utxo.Register("0702" + otherID)
	q := &Quote{ReceiverAddress: terms.Receiver, ReserveBoxID: terms.Reserve, TaskHash: terms.TaskHash, Price: "0.001", Deadline: "+120 blocks"}

	for name, c := range map[string]struct {
		code  string
		alter func()
	}{
		"as asked":                      {passes, func() {}},
		"tokens come back":              {passes, func() { input.Tokens, change.Tokens = token, token }},
		"change to a declared address":  {passes, func() { change.Tree = savings.Tree() }},
		"a credential key":              {passes, func() { note.Registers[utxo.R7] = key }},
		"the Note last":                 {passes, func() { *note, *change = *change, *note }},
		"another receiver":              {"RECIPIENT_MISMATCH", func() { note.Tree = stranger.Tree() }},
		"another reserve":               {"RESERVE_MISMATCH", func() { note.Registers[utxo.R4] = utxo.IDRegister(otherID) }},
		"another task":                  {"TASK_HASH_MISMATCH", func() { note.Registers[utxo.R6] = utxo.IDRegister(otherID) }},
		"a nanoERG short":               {"INSUFFICIENT_VALUE", func() { note.NanoERG--; change.NanoERG++ }},
		"a nanoERG over":                {"EXCESS_VALUE", func() { note.NanoERG++; change.NanoERG-- }},
		"a block longer":                {"EXPIRY_MISMATCH", func() { note.Registers[utxo.R5] = utxo.IntRegister(height + 121) }},
		"postdated":                     {"HEIGHT_MISMATCH", func() { note.CreationHeight += 11 }},
		"change that is due for rent":   {"HEIGHT_MISMATCH", func() { change.CreationHeight = 0 }},
		"a higher fee":                  {"FEE_MISMATCH", func() { fee.NanoERG++; change.NanoERG-- }},
		"change as a second fee":        {"FEE_MISMATCH", func() { change.Tree = utxo.FeeTree }},
		"tokens to the miner":           {"FEE_MISMATCH", func() { input.Tokens, fee.Tokens = token, token }},
		"tokens to the seller":          {"CURRENCY_MISMATCH", func() { input.Tokens, note.Tokens = token, token }},
		"tokens burnt":                  {"UNBALANCED", func() { input.Tokens = token }},
		"tokens minted":                 {"UNBALANCED", func() { change.Tokens = token }},
		"ERG left out":                  {"UNBALANCED", func() { change.NanoERG-- }},
		"change to a stranger":          {"FOREIGN_OUTPUT", func() { change.Tree = stranger.Tree() }},
		"change to the seller":          {"FOREIGN_OUTPUT", func() { change.Tree = seller.Tree() }},
		"a stranger's box":              {"FOREIGN_INPUT", func() { input.Tree = stranger.Tree() }},
		"no Note":                       {"NOT_ONE_NOTE", func() { tx.Outputs = tx.Outputs[utxotest.Fee:] }},
		"change as a second Note":       {"NOT_ONE_NOTE", func() { change.Tree, change.Registers = note.Tree, note.Registers }},
		"bytes hidden after a script":   {"FOREIGN_OUTPUT", func() { change.Tree += "00" }},
		"bytes hidden after a register": {"INVALID_PAYMENT_SHAPE", func() { note.Registers[utxo.R6] += "00" }},
		"bytes hidden after a key":      {"UNKNOWN_REGISTERS", func() { note.Registers[utxo.R7] = key + "00" }},
		"an R8":                         {"UNKNOWN_REGISTERS", func() { note.Registers[utxo.R7], note.Registers[utxo.R8] = key, key }},
	} {
		tx = payer.Pay(terms, "")
		input, note, fee, change = &tx.Inputs[0].Output, &tx.Outputs[utxotest.Note], &tx.Outputs[utxotest.Fee], &tx.Outputs[utxotest.Change]
		c.alter()
		found, err := inspection{tx, q, amountOf(terms.Fee), []string{payer.Address(), savings.Address()}, height}.run()
		if refusal, refused := errors.AsType[*sdk.Refusal](err); refused && (refusal.Code != c.code || refusal.Status != 422) {
			t.Errorf("%s: got %+v, want %q", name, *refusal, c.code)
		} else if !refused && (c.code != passes || found.Change != "0.9979" || found.TxID != tx.ID()) {
			t.Errorf("%s: got %+v, want %q", name, found, c.code)
		}
	}
}
