package main

import (
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
)

type Offer struct {
	Premium   bool   `json:"premium"`
	Reason    string `json:"reason,omitempty"`
	Rationale string `json:"rationale,omitempty"`
	Quote     *Quote `json:"quote,omitempty"`
}

func quote(c *sdk.Call, in Inquiry) (*Offer, error) {
	reason, rationale := in.whyPremium()
	if reason == "" {
		return &Offer{}, nil
	}
	q, err := issue(c, in.Question)
	if err != nil {
		return nil, err
	}
	return &Offer{true, reason, rationale, &q.Quote}, nil
}

type Proof struct {
	Quote struct {
		ID string `json:"quoteId"`
	} `json:"quote"`
	Question  string `json:"question"`
	NoteBoxID string `json:"noteBoxId"`
}

type Acceptance struct {
	OK                 bool    `json:"ok"`
	PaymentToken       string  `json:"paymentToken"`
	ReceiptID          string  `json:"receiptId"`
	ReceiptURL         *string `json:"receiptUrl"`
	ReceiptAPIURL      *string `json:"receiptApiUrl"`
	SettlementTxID     *string `json:"settlementTxId"`
	AccordSettlementID string  `json:"accordSettlementId"`
	ReceiptStorage     sdk.OK  `json:"receiptStorage"`
}

func verifyPayment(c *sdk.Call, in Proof) (*Acceptance, error) {
	q, err := issuedFor(c, in.Quote.ID, in.Question)
	if err != nil {
		return nil, err
	}
	note, err := unusedNote(&q.Quote, strings.ToLower(in.NoteBoxID))
	switch {
	case err != nil:
		return nil, err
	case flowNotes.Has(note.ID):
		return nil, errNoteInFlow
	case q.Taken:
		return nil, errQuoteTaken
	}
	q.take()
	b := &accept(c, sale{&q.Quote, in.Question, "anonymous", note}, everything).Bundle
	return &Acceptance{
		OK: true, PaymentToken: *b.Accord.VerificationHash, ReceiptID: b.ID, ReceiptURL: b.PublicURL, ReceiptAPIURL: b.APIURL,
		AccordSettlementID: accordID("sr", note.ID), ReceiptStorage: sdk.Done,
	}, nil
}
