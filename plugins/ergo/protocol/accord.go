package main

import (
	"encoding/base32"

	"github.com/skephost/skep/plugins/ergo/slots"
	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Accord has a payment's three documents of the Accord protocol, each with its hash. The host has no key to sign them.
type Accord struct {
	Agreement        wire.Raw `json:"agreement_json"`
	AgreementHash    *string  `json:"agreement_hash"`
	Verification     wire.Raw `json:"verification_receipt_json"`
	VerificationHash *string  `json:"verification_receipt_hash"`
	Settlement       wire.Raw `json:"settlement_receipt_json"`
	SettlementHash   *string  `json:"settlement_receipt_hash"`
}

type object = map[string]any

const (
	verifier   = "verifier://skep-ergo-note-v0"
	hashPrefix = "blake2b256:0x"
)

var (
	noteChecks = []string{"payment_shape", "recipient", "not_expired", "reserve", "task_hash", "currency", "value", "first_use", "unspent"}
	crockford  = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ")
)

// accordID follows from the Note, so that a settlement keeps its id when it stops being pending.
func accordID(kind, note string) string {
	digest := sdk.SHA256([]byte(kind + note))
	return kind + "_" + crockford.EncodeToString(digest[:])[:26]
}

// seal adds what all three have, and writes the document compactly with its keys sorted.
func (b *Bundle) seal(kind string, document object) (wire.Raw, *string) {
	document["type"], document["version"], document["created_at"] = "accord."+kind+".v0", "v0", b.UpdatedAt
	document["agreement_id"] = accordID("acc", b.Chain.NoteBoxID)
	text := wire.AppendValue(nil, document)
	return text, new(hashPrefix + utxo.Hash(text))
}

func (b *Bundle) writeAgreement(buyer string) {
	q := b.Quote
	b.Accord.Agreement, b.Accord.AgreementHash = b.seal("agreement", object{
		"buyer":        object{"id": "agent://" + buyer},
		"seller":       object{"id": "agent://ergo-testnet/" + q.ReceiverAddress},
		"task":         object{"kind": "sage_premium_query", "input_ref": hashPrefix + q.TaskHash, "description": "The answer to one question."},
		"price":        object{"amount": q.Price, "currency": "ERG", "decimals": slots.Decimals},
		"payment":      object{"mode": "note", "rail": "ergo", "reserve_ref": "ergo:box:" + q.ReserveBoxID, "deadline": q.Deadline},
		"verification": object{"required": true, "method": "verifier_receipt", "verifier": verifier, "evidence_required": noteChecks},
		"settlement":   object{"mode": "inline", "refund_policy": "none", "dispute_policy": "manual_review"},
		"metadata":     object{"quote_id": q.ID},
	})
}

func (b *Bundle) writeVerification() {
	note := b.Chain.NoteBoxID
	b.Accord.Verification, b.Accord.VerificationHash = b.seal("verification_receipt", object{
		"receipt_id":     accordID("vr", note),
		"agreement_hash": *b.Accord.AgreementHash,
		"verifier":       object{"id": verifier},
		"result":         "accepted",
		"evidence":       object{"output_hash": hashPrefix + note, "output_ref": "ergo:box:" + note},
		"checks":         sdk.Each(noteChecks, func(name string) any { return object{"name": name, "result": "pass"} }),
	})
}

func (b *Bundle) writeSettlement(status, tx string) {
	note := b.Chain.NoteBoxID
	b.Accord.Settlement, b.Accord.SettlementHash = b.seal("settlement_receipt", object{
		"settlement_id":         accordID("sr", note),
		"agreement_hash":        *b.Accord.AgreementHash,
		"verification_receipts": []string{*b.Accord.VerificationHash},
		"rail":                  "ergo",
		"mode":                  "note_redeemed",
		"status":                status,
		"amount":                b.Quote.Price,
		"currency":              "ERG",
		"decimals":              slots.Decimals,
		"tx":                    object{"network": testnet, "tx_id": tx, "box_id": note},
	})
}
