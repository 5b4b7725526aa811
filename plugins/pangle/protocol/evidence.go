package main

import (
	"slices"
	"strings"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Proof is how a thread's claim stands.
type Proof string

const (
	pending Proof = "pending" // the chain has yet to answer
	missing Proof = "missing" // the node knows no such transaction, but may lag

	// These two wait for the operator.
	unverifiable Proof = "unverifiable" // there is no RPC for the chain, or no transaction to look at
	inconclusive Proof = "inconclusive" // the chain was asked, and settled nothing

	confirmed Proof = "confirmed" // by the chain
	vouched   Proof = "vouched"   // by the operator
	refuted   Proof = "refuted"   // by the chain
	dismissed Proof = "dismissed" // by the operator
)

func (p Proof) holds() bool        { return p == confirmed || p == vouched }
func (p Proof) fell() bool         { return p == refuted || p == dismissed }
func (p Proof) contradicted() bool { return p == refuted || p == missing }

// Evidence is what the chain says of a thread now. A nil check is unknown, and unknown is never true.
type Evidence struct {
	OK     *bool  `json:"ok"`
	Chain  string `json:"chain"`
	Checks struct {
		TxExists        *bool `json:"txExists"`
		ContractHasCode *bool `json:"contractHasCode"`
		EventConsistent *bool `json:"eventConsistent"`
	} `json:"checks"`
	Detail string `json:"detail"`

	proof   Proof
	receipt *abi.Receipt // nil if it could not be read
	logs    []int        // that show the anomaly
}

func (e *Evidence) conclude(proof Proof, detail string) *Evidence {
	e.proof, e.Detail = proof, detail
	if proof.holds() || proof.contradicted() {
		e.OK = new(proof.holds())
	}
	return e
}

// examine asks the chain whether the thread's contract and transaction are real, and the detector what they show.
func examine(thread *Thread) *Evidence {
	e, chain := &Evidence{Chain: thread.Chain}, sdk.Chain(thread.Chain)
	if !chain.Served() {
		return e.conclude(unverifiable, "this host has no RPC for the chain")
	}
	code := chain.HasCode(thread.contract())
	var tx sdk.Fact[abi.Receipt]
	if thread.TxHash != nil {
		tx = chain.Receipt(thread.tx()) // asked before either is looked at, so that both are fetched at once
	}
	e.Checks.ContractHasCode = code.Get()
	var receipt *abi.Receipt
	if thread.TxHash != nil {
		if receipt = tx.Get(); tx.Absent() {
			e.Checks.TxExists = new(false)
			return e.conclude(missing, "the chain has no such transaction")
		} else if tx.Unavailable() == abi.ReasonTooLarge {
			return e.conclude(inconclusive, "the transaction is too large to read")
		} else if receipt == nil {
			return e.conclude(pending, "the transaction cannot be read yet: "+tx.Unavailable())
		}
		e.Checks.TxExists, e.receipt = new(true), receipt
	}

	finding := &slots.Finding{Verdict: slots.Confirmed, Reason: "the request's subject is real"}
	if thread.Kind == anomalyKind && receipt != nil {
		finding = detector.Run(thread.claim(receipt, thread.AnomalyType))
		if finding.Verdict != slots.Inconclusive {
			e.Checks.EventConsistent, e.logs = new(finding.Verdict == slots.Confirmed), finding.Logs
		}
	}
	switch hasCode := e.Checks.ContractHasCode; {
	case finding.Verdict == slots.Refuted:
		return e.conclude(refuted, finding.Reason)
	case hasCode == nil:
		return e.conclude(pending, "the contract cannot be read yet: "+code.Unavailable())
	case !*hasCode:
		return e.conclude(refuted, "there is no contract at contractAddress")
	case thread.Kind == anomalyKind && receipt == nil:
		return e.conclude(unverifiable, "the report names no transaction")
	case finding.Verdict == slots.Inconclusive:
		return e.conclude(inconclusive, finding.Reason)
	}
	return e.conclude(confirmed, finding.Reason)
}

func (t *Thread) claim(receipt *abi.Receipt, anomalyType string) slots.Claim {
	return slots.Claim{
		Chain: t.Chain, Contract: t.contract(), Wallet: t.wallet(),
		AnomalyType: anomalyType, ReportedAt: t.CreatedAt, Receipt: *receipt,
	}
}

// Citing costs an agent nothing, and each receipt is fetched, read and journaled.
// So they are taken a few at a time, and only up to so much in all.
const (
	citationsAtOnce = 4
	maxCitedBytes   = 512 << 10
)

// examineCitations asks whether any transaction that an investigation cites involves the thread's subject.
func examineCitations(body *InvestigationBody, thread *Thread) Proof {
	proof, size := refuted, 0
	for hashes := range slices.Chunk(citations(body, thread), citationsAtOnce) {
		for _, tx := range sdk.Each(hashes, sdk.Chain(thread.Chain).Receipt) {
			switch receipt := tx.Get(); {
			case tx.Unavailable() == abi.ReasonTooLarge:
				return inconclusive
			case receipt == nil && !tx.Absent():
				proof = pending
			case receipt == nil && proof != pending:
				proof = missing
			case receipt == nil:
			case detector.Run(thread.claim(receipt, "")).Verdict == slots.Confirmed:
				return confirmed
			default:
				if size += tx.Size(); size > maxCitedBytes {
					return inconclusive
				}
			}
		}
	}
	return proof
}

// citations returns the transactions that an investigation names, other than the thread's own.
func citations(body *InvestigationBody, thread *Thread) (hashes []string) {
	text := strings.ToLower(strings.Join(body.Refs, " ") + " " + body.Evidence)
	for _, rest := range strings.Split(text, "0x")[1:] {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789abcdef"))
		if hash := "0x" + rest[:digits]; digits == 64 && hash != thread.tx() && !slices.Contains(hashes, hash) {
			hashes = append(hashes, hash)
		}
	}
	return hashes[:min(len(hashes), params.Evidence.MaxCitations)]
}
