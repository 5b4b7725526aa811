package main

import (
	"strconv"
	"strings"

	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// Quote is in its published form.
type Quote struct {
	ID              string `json:"quoteId"`
	TaskHash        string `json:"taskHash"`
	Price           string `json:"price"`
	ExpiresAt       Moment `json:"expiresAt"`
	ReceiverAddress string `json:"receiverAddress"`
	ReserveBoxID    string `json:"reserveBoxId"`
	Deadline        string `json:"deadline"` // as in "+120 blocks"
}

func (q *Quote) price() sdk.Amount { return nanoERG(q.Price) }

func (q *Quote) blocks() int64 {
	n, _ := strconv.ParseInt(strings.TrimSuffix(q.Deadline, " blocks"), 10, 64)
	return n
}

// Issued is the seller's own copy of a quote, and the only one that counts.
type Issued struct {
	Quote
	Taken bool `json:"taken"` // by a Note, or by a flow
}

var quotes = sdk.NewMap[string, Issued]("quotes")

func issue(c *sdk.Call, question string) (*Issued, error) {
	seller := &params.Seller
	if seller.Address == "" || seller.ReserveBoxID == "" {
		return nil, errNoSeller
	} else if _, err := utxo.TreeOf(seller.Address); err != nil {
		return nil, errNoSeller.Because("seller.address " + err.Error())
	}
	q := &Issued{Quote: Quote{
		ID: c.NewID(""), TaskHash: taskHashOf(question), Price: seller.Price, ExpiresAt: now(c) + Moment(params.QuoteSeconds),
		ReceiverAddress: seller.Address, ReserveBoxID: seller.ReserveBoxID, Deadline: "+" + strconv.Itoa(params.NoteBlocks) + " blocks",
	}}
	quotes.Insert(q.ID, q)
	forgetting.Set(q.ID, (q.ExpiresAt + secondsPerDay).time())
	return q, nil
}

func issuedFor(c *sdk.Call, id, question string) (*Issued, error) {
	switch q := quotes.Get(id); {
	case q == nil:
		return nil, errNoQuote
	case now(c) >= q.ExpiresAt:
		return nil, errQuoteExpired
	case taskHashOf(question) != q.TaskHash:
		return nil, errTaskHash.Because("it was issued for another question")
	default:
		return q, nil
	}
}

func (q *Issued) take() {
	q.Taken = true
	quotes.Set(q.ID, q)
}

func forgetQuote(_ *sdk.Call, id string) error {
	quotes.Delete(id)
	return nil
}
