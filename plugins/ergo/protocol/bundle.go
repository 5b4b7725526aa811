package main

// Bundle is a receipt in its published form.
type Bundle struct {
	OK           bool          `json:"ok"`
	Type         string        `json:"type"`
	Version      string        `json:"version"`
	ID           string        `json:"id"`
	Status       string        `json:"status"`
	Completeness Shown         `json:"completeness"`
	CreatedAt    Moment        `json:"created_at"`
	UpdatedAt    Moment        `json:"updated_at"`
	Network      string        `json:"network"`
	PublicURL    *string       `json:"public_receipt_url"`
	APIURL       *string       `json:"api_receipt_url"`
	ExplorerURL  string        `json:"explorer_url"`
	Quote        *Quote        `json:"quote"`
	Proof        *PaymentProof `json:"payment_proof"`
	Task         *Task         `json:"task"`
	Chain        ChainProof    `json:"chain"`
	Accord       Accord        `json:"accord"`
}

type PaymentProof struct {
	QuoteID   string `json:"quoteId"`
	NoteBoxID string `json:"noteBoxId"`
}

type Task struct {
	Question  string `json:"question"`
	Canonical string `json:"canonical_question"`
	Hash      string `json:"task_hash"`
}

type ChainProof struct {
	Network        string  `json:"network"`
	Receiver       string  `json:"receiver"`
	NoteBoxID      string  `json:"note_box_id"`
	NoteURL        string  `json:"note_explorer_url"`
	SettlementTxID *string `json:"settlement_tx_id"`
	SettlementURL  *string `json:"settlement_explorer_url"`
	ERG            string  `json:"payment_erg"`
	NanoERG        uint64  `json:"payment_nano_erg"`
}

func (s sale) bundle(at Moment) Bundle {
	noteURL := explorerPage(s.note.TxID)
	b := Bundle{
		OK: true, Type: "sage.receipt_bundle.v1", Version: "v1", ID: s.note.ID, Network: testnet,
		Status: "verified_pending_redemption", Completeness: everything, CreatedAt: at, UpdatedAt: at, ExplorerURL: noteURL,
		Quote: s.quote, Proof: &PaymentProof{s.quote.ID, s.note.ID}, Task: &Task{s.question, canonical(s.question), s.quote.TaskHash},
		Chain: ChainProof{
			Network: testnet, Receiver: s.quote.ReceiverAddress, NoteBoxID: s.note.ID, NoteURL: noteURL,
			ERG: inERG(amountOf(s.note.NanoERG)), NanoERG: s.note.NanoERG,
		},
	}
	b.writeAgreement(s.buyer)
	b.writeVerification()
	b.writeSettlement("pending", s.note.TxID)
	return b
}

func (b *Bundle) settle(tx string, at Moment) {
	b.ID, b.Status, b.UpdatedAt, b.ExplorerURL = tx, "settled_on_chain", at, explorerPage(tx)
	b.Chain.SettlementTxID, b.Chain.SettlementURL = &tx, new(b.ExplorerURL)
	b.writeSettlement("settled", tx)
}

// chainProofOnly leaves what anyone could read from the chain.
func (b Bundle) chainProofOnly() *Bundle {
	b.Completeness, b.Quote, b.Proof, b.Task, b.Accord = chainProof, nil, nil, nil, Accord{}
	return &b
}

func explorerPage(tx string) string { return params.ExplorerSite + "/en/transactions/" + tx }
