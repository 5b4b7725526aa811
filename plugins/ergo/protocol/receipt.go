package main

import (
	"cmp"
	"strings"
	"time"

	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// Receipt is the record that a Note was accepted.
type Receipt struct {
	Bundle Bundle `json:"bundle"`
	Shown  Shown  `json:"shown"`
	Looks  int    `json:"looks"` // for its redemption
}

// Shown is how much of a receipt anyone may read.
type Shown string

const (
	nothing    Shown = "nothing"
	chainProof Shown = "chain_proof_only"
	everything Shown = "full_receipt_bundle"
)

// The wait doubles after each look, so the last comes after about 34 hours.
const (
	firstLook = 2 * time.Minute
	mostLooks = 10
)

var (
	receipts = sdk.NewMap[string, Receipt]("receipts") // by Note

	// redemptions has the first Note that each transaction was seen to redeem.
	redemptions = sdk.NewMap[string, string]("redemptions")
)

// sale is a quote that a Note has been found to pay.
type sale struct {
	quote           *Quote
	question, buyer string
	note            *utxo.Sighting
}

func accept(c *sdk.Call, s sale, shown Shown) *Receipt {
	r := &Receipt{Bundle: s.bundle(now(c)), Shown: shown}
	if shown != nothing {
		url := strings.Replace(constants.Paths.Receipt, "{receiptId}", s.note.ID, 1)
		r.Bundle.PublicURL, r.Bundle.APIURL = &url, &url
	}
	receipts.Insert(s.note.ID, r)
	redeeming.Set(s.note.ID, c.Now.Add(firstLook))
	return r
}

// awaitRedemption watches for the seller to spend a Note, which the host cannot do for it.
func awaitRedemption(c *sdk.Call, note string) error {
	tx := spenderOf(note)
	receipts.Update(note, func(r *Receipt) {
		if r.Looks++; tx != "" {
			r.Bundle.settle(tx, now(c))
		} else if r.Looks < mostLooks {
			redeeming.Set(note, c.Now.Add(firstLook<<r.Looks))
		}
		if tx != "" && r.Shown != nothing && !redemptions.Has(tx) {
			redemptions.Insert(tx, &note)
		}
	})
	return nil
}

type ReceiptRef struct {
	ID string `json:"receiptId"`
}

func fetchReceipt(_ *sdk.Call, in ReceiptRef) (*Bundle, error) {
	id := strings.ToLower(in.ID)
	switch r := receipts.Get(*cmp.Or(redemptions.Get(id), &id)); {
	case r == nil, r.Shown == nothing:
		return nil, errNoReceipt
	case r.Shown == chainProof:
		return r.Bundle.chainProofOnly(), nil
	default:
		return &r.Bundle, nil
	}
}
