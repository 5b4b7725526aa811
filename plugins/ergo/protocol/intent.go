package main

import (
	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Intent is in its published form, which repeats the quote's terms.
type Intent struct {
	Type            string   `json:"type"`
	Network         string   `json:"network"`
	CreatedAt       Moment   `json:"createdAt"`
	Question        string   `json:"question"`
	Tenant          wire.Raw `json:"tenant,omitempty"`
	Quote           Quote    `json:"quote"`
	AmountERG       string   `json:"amountErg"`
	ReceiverAddress string   `json:"receiverAddress"`
	ReserveBoxID    string   `json:"reserveBoxId"`
	TaskHash        string   `json:"taskHash"`
	ExpiresAt       Moment   `json:"expiresAt"`
	Deadline        string   `json:"deadline"`
	VerifyEndpoint  string   `json:"verifyEndpoint"`
	ReceiptEndpoint string   `json:"receiptEndpointTemplate"`
}

func intentOf(c *sdk.Call, q *Quote, question string, tenant wire.Raw) *Intent {
	return &Intent{
		Type: "sage.payment_intent.v1", Network: "ergo-" + testnet, CreatedAt: now(c), Question: question, Tenant: tenant, Quote: *q,
		AmountERG: q.Price, ReceiverAddress: q.ReceiverAddress, ReserveBoxID: q.ReserveBoxID, TaskHash: q.TaskHash,
		ExpiresAt: q.ExpiresAt, Deadline: q.Deadline, VerifyEndpoint: constants.Paths.Verify, ReceiptEndpoint: constants.Paths.Receipt,
	}
}

// Action is what the policy rule is asked about.
type Action struct {
	Network           string `json:"network"`
	Action            string `json:"action"`
	Amount            string `json:"amount"`
	SpentToday        string `json:"spent_today"`
	Fee               string `json:"fee"`
	Recipient         string `json:"recipient"`
	Reserve           string `json:"reserve"`
	ExpiryHeightDelta int64  `json:"expiry_height_delta"`
	TaskHash          string `json:"task_hash"`
	HumanConfirmed    bool   `json:"human_confirmed"`
	ReceiptExpected   bool   `json:"receipt_expected"`
}

var actionCodec = wire.For[Action]()

func (i *Intent) action(fee, spentToday string) *Action {
	q := &i.Quote
	return &Action{
		Network: testnet, Action: slots.Sign, Amount: q.Price, SpentToday: spentToday, Fee: fee,
		Recipient: q.ReceiverAddress, Reserve: q.ReserveBoxID, ExpiryHeightDelta: q.blocks(), TaskHash: q.TaskHash, ReceiptExpected: true,
	}
}
