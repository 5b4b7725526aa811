package main

import (
	"cmp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/plugins/ergo/utxo"
	"github.com/skephost/skep/plugins/ergo/utxo/utxotest"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	seller, payer, stranger utxotest.Wallet = "seller", "payer", "stranger"

	question = "/code a note"
	height   = 1000
)

var (
	otherID = utxo.Hash([]byte("other"))
	terms   = utxotest.Terms{
		Receiver: seller.Address(), Reserve: utxo.Hash([]byte("reserve")), TaskHash: utxo.Hash([]byte(question)),
		NanoERG: 1_000_000, Fee: 1_100_000, Height: height, Blocks: 120,
	}
)

// shop is a seller, and an explorer that it asks.
type shop struct {
	*sdktest.Network
	seller   object
	explorer *sdktest.Service
}

func openShop(t *testing.T) *shop {
	s := &shop{seller: object{"address": terms.Receiver, "reserveBoxId": terms.Reserve, "price": "0.001"}}
	s.Network = sdktest.Start(t, object{"seller": s.seller, "quoteSeconds": 600, "noteBlocks": 120, "premium": object{"commands": []string{"/code"}}})
	s.Constants = `{"paths": {"receipt_api_template": "/receipt/{receiptId}"}}`
	s.explorer = &sdktest.Service{Bodies: map[string]string{}}
	s.Services = map[sdk.Service]*sdktest.Service{"explorer": s.explorer}
	s.setHeight(height)
	return s
}

func (s *shop) setHeight(height int64) {
	s.explorer.Bodies["/api/v1/info"] = `{"height":` + strconv.FormatInt(height, 10) + `}`
}

func (s *shop) mine(box object) (id string) {
	id = box["boxId"].(string)
	s.explorer.Bodies["/api/v1/boxes/"+id] = string(wire.Marshal(box))
	return id
}

func (s *shop) quote(question string) *Quote {
	return sdktest.As[Offer](s.Public().Call("quote", object{"question": question})).Quote
}

func (s *shop) verify(q *Quote, question, note string) sdktest.Reply {
	return s.Public().Try("verify_payment", object{"quote": q, "question": question, "noteBoxId": note})
}

func (s *shop) buy(question, note string) sdktest.Reply {
	return s.verify(s.quote(question), question, note)
}

func newNote(funding string) *utxo.Box { return payer.Pay(terms, funding).Box(utxotest.Note) }

func TestTheRealNoteVerifiesOnceAndEachWrongTermFailsByName(t *testing.T) {
	note, s := utxotest.Recorded(t), openShop(t)
	s.seller["address"], s.seller["reserveBoxId"] = note.Address, note.ReserveBoxID
	s.setHeight(note.ExpiryHeight - 1)
	s.mine(note.Box)

	for code, wrong := range map[string][2]string{
		"RECIPIENT_MISMATCH": {"address", stranger.Address()},
		"RESERVE_MISMATCH":   {"reserveBoxId", otherID},
		"INSUFFICIENT_VALUE": {"price", "0.001000001"},
	} {
		right := s.seller[wrong[0]]
		s.seller[wrong[0]] = wrong[1]
		s.buy(note.Question, note.ID()).Refused(code)
		s.seller[wrong[0]] = right
	}
	s.buy(note.Question+" again", note.ID()).Refused("TASK_HASH_MISMATCH")
	s.setHeight(note.ExpiryHeight)
	s.buy(note.Question, note.ID()).Refused("NOTE_EXPIRED")
	s.setHeight(note.ExpiryHeight - 1)

	q := s.quote(" \t" + strings.ToUpper(note.Question) + "?!")
	s.verify(q, note.Question, note.ID()).Has(object{"ok": true, "receiptId": note.ID()})
	s.verify(q, note.Question, note.ID()).Refused("NOTE_ALREADY_ACCEPTED")
	s.buy(note.Question, note.ID()).Refused("NOTE_ALREADY_ACCEPTED")
}

// Each fault is added to those after it, so the one that is named must be the first in the published order.
func TestTheChecksOfANoteGoInOrder(t *testing.T) {
	s, note := openShop(t), newNote("")
	for _, c := range []struct {
		code  string
		spoil func()
	}{
		{"NOTE_SPENT", func() {}},
		{"INSUFFICIENT_VALUE", func() { note.NanoERG-- }},
		{"CURRENCY_MISMATCH", func() { note.Tokens = []utxo.Token{{ID: otherID, Amount: 1}} }},
		{"TASK_HASH_MISMATCH", func() { note.Registers[utxo.R6] = utxo.IDRegister(otherID) }},
		{"TASK_HASH_MISSING", func() { note.Registers[utxo.R6] = "" }},
		{"RESERVE_MISMATCH", func() { note.Registers[utxo.R4] = utxo.IDRegister(otherID) }},
		{"NOTE_EXPIRED", func() { note.Registers[utxo.R5] = utxo.IntRegister(height) }},
		{"RECIPIENT_MISMATCH", func() { note.Tree = stranger.Tree() }},
		{"INVALID_PAYMENT_SHAPE", func() { note.Registers[utxo.R5] = utxo.IDRegister(otherID) }},
	} {
		c.spoil()
		box := utxotest.Reported(note)
		box["spentTransactionId"] = otherID
		if refusal := s.buy(question, s.mine(box)).Refused(c.code); refusal.Status != 402 || !strings.HasPrefix(refusal.Message, c.code+": ") {
			t.Errorf("got %+v", refusal)
		}
	}
	s.buy(question, otherID).Refused("NOTE_NOT_FOUND")
}

func TestOnlyTheQuoteThatWasIssuedCountsAndOnlyOnce(t *testing.T) {
	s, cheap := openShop(t), newNote("")
	cheap.NanoERG = 1
	q := s.quote(question)
	q.Price = "0.000000001"
	s.verify(q, question, s.mine(utxotest.Reported(cheap))).Refused("INSUFFICIENT_VALUE")

	first, second := s.mine(utxotest.Reported(newNote("first"))), s.mine(utxotest.Reported(newNote("second")))
	s.verify(&Quote{ID: "made up"}, question, first).Refused("unknown_quote")
	s.verify(q, "/code something else", first).Refused("TASK_HASH_MISMATCH")
	s.seller["price"] = "5"
	s.verify(q, question, strings.ToUpper(first)).Has(sdk.Done)
	s.verify(q, question, second).Refused("quote_taken")

	s.Advance(10 * time.Minute)
	s.verify(q, question, second).Refused("quote_expired")
	s.Advance(24 * time.Hour)
	s.verify(q, question, second).Refused("unknown_quote")
}

func TestNothingIsQuotedForASellerThatIsUnsetOrMistyped(t *testing.T) {
	s := openShop(t)
	for _, address := range []string{"", terms.Receiver[:51] + "1", seller.AddressOn(utxotest.Mainnet)} {
		s.seller["address"] = address
		s.Public().Try("quote", object{"question": question}).Refused("not_configured")
	}
}

func TestAnExplorersOwnFormAndItsListAreRead(t *testing.T) {
	s, note := openShop(t), newNote("")
	registers := object{}
	for i, name := range []string{"R4", "R5", "R6"} {
		registers[name] = object{"serializedValue": note.Registers[i], "renderedValue": "not read"}
	}
	box := object{"boxId": note.ID(), "transactionId": note.TxID, "value": note.NanoERG, "spentTransactionId": nil, "additionalRegisters": registers}
	list := func(address string) {
		box["address"] = address
		s.explorer.Bodies["/api/v1/boxes/unspent/byAddress/"+terms.Receiver+"?limit=50"] = string(wire.Marshal(object{"items": []object{{"boxId": otherID}, box}}))
	}
	box["ergoTree"] = seller.Tree()
	list(seller.AddressOn(utxotest.Mainnet))
	s.buy(question, note.ID()).Refused("RECIPIENT_MISMATCH")
	delete(box, "ergoTree")
	list(terms.Receiver)
	s.buy(question, note.ID()).Has(sdk.Done)
}

func TestASourceThatCannotSayIsNeverTakenForANo(t *testing.T) {
	s, note := openShop(t), newNote("")
	box := string(wire.Marshal(utxotest.Reported(note)))
	node := &sdktest.Service{Bodies: map[string]string{}}
	s.Services["node"], s.explorer.Unavailable = node, abi.ReasonUnreachable
	for _, c := range []struct{ info, box string }{
		{info: `{"fullHeight":1000,"network":"mainnet"}`},
		{info: `{"fullHeight":null}`},
		{box: "<html>"},
		{box: string(wire.Marshal(utxotest.Reported(newNote("another"))))},
	} {
		node.Bodies["/info"], node.Bodies["/utxo/byId/"+note.ID()] = cmp.Or(c.info, `{"fullHeight":1000}`), cmp.Or(c.box, box)
		s.buy(question, note.ID()).Refused("chain_unavailable")
	}
	s.explorer.Unavailable = ""
	s.buy(question, s.mine(utxotest.Reported(note))).Has(sdk.Done)

	s.Services = nil
	s.buy(question, otherID).Refused("not_configured")
}

func TestAReceiptIsSettledOnlyOnceTheChainShowsItsNoteSpent(t *testing.T) {
	s, box := openShop(t), utxotest.Reported(newNote(""))
	note := s.mine(box)
	s.buy(question, note).Has(object{"receiptUrl": "/receipt/" + note, "settlementTxId": nil})
	fetch := func(id string) sdktest.Reply { return s.Public().Try("fetch_receipt", object{"receiptId": id}) }
	s.Advance(time.Hour)
	fetch(note).Has(`{"status": "verified_pending_redemption", "accord": {"settlement_receipt_json": {"status": "pending"}}}`)
	fetch(otherID).Refused("not_found")

	box["spentTransactionId"] = otherID
	s.mine(box)
	s.Advance(2 * time.Hour)
	for _, id := range []string{note, otherID} {
		settled := fetch(id).Has(object{"id": otherID, "status": "settled_on_chain", "chain": object{"settlement_tx_id": otherID}})
		accord := sdktest.As[Bundle](settled).Accord
		settled.Has(object{"accord": object{"settlement_receipt_json": object{
			"status": "settled", "agreement_hash": accord.AgreementHash, "verification_receipts": []any{accord.VerificationHash},
		}}})
	}
}
