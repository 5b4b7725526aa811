// Package anomaly finds the logs of a receipt that show an anomaly on a subject, for any detector to build on.
package anomaly

import (
	"slices"
	"strings"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Params is the part of the network's params that [Detect] reads.
type Params struct {
	Evidence struct {
		MaxAgeSeconds  int64     `json:"maxAgeSeconds"`
		TaxEvents      []string  `json:"taxEvents"`
		SystemEmitters []Emitter `json:"systemEmitters"`
	} `json:"evidence"`
}

// Emitter is an address on a chain.
type Emitter struct {
	Chain   string `json:"chain"`
	Address string `json:"address"`
}

// Detect goes by the kind of event alone. Its finding lists the logs that show the anomaly, best first.
func Detect(params *Params, claim *slots.Claim) slots.Finding {
	receipt := claim.Receipt
	age := claim.ReportedAt - receipt.BlockTime
	switch {
	case receipt.Failed:
		return refuted("the transaction failed")
	case claim.AnomalyType == "":
		return detectInvolvement(claim)
	case max(age, -age) > params.Evidence.MaxAgeSeconds:
		return refuted("the transaction was not mined near the time of the report")
	}
	if logs := matchingLogs(params, claim); len(logs) > 0 {
		return slots.Finding{Verdict: slots.Confirmed, Logs: logs, Reason: "a log of this anomaly involves the contract"}
	}
	if claim.AnomalyType == taxChange {
		return slots.Finding{Verdict: slots.Inconclusive, Reason: "no log is of a known tax or blacklist event"}
	}
	return refuted("no log of this anomaly involves the contract")
}

func refuted(reason string) slots.Finding {
	return slots.Finding{Verdict: slots.Refuted, Reason: reason}
}

// matchingLogs puts the contract's own logs first, which leaves the logs that
// only name it for a report on the contract that emitted them.
func matchingLogs(params *Params, claim *slots.Claim) []int {
	showsAnomaly := matcher(eventsOf(claim.AnomalyType, params))
	var own, naming []int
	for position, log := range claim.Receipt.Logs {
		switch {
		case !showsAnomaly(log) || isSystemLog(params, claim.Chain, log):
		case is(log.Address, claim.Contract):
			own = append(own, position)
		case names(log, claim.Contract):
			naming = append(naming, position)
		}
	}
	return append(own, naming...)
}

func isSystemLog(params *Params, chain string, log abi.Log) bool {
	return slices.ContainsFunc(params.Evidence.SystemEmitters, func(system Emitter) bool {
		return system.Chain == chain && strings.EqualFold(system.Address, log.Address)
	})
}

func detectInvolvement(claim *slots.Claim) slots.Finding {
	if involves(&claim.Receipt, claim.Contract) || claim.Wallet != "" && involves(&claim.Receipt, claim.Wallet) {
		return slots.Finding{Verdict: slots.Confirmed, Reason: "the transaction involves the subject"}
	}
	return refuted("the transaction does not involve the subject")
}

func involves(receipt *abi.Receipt, subject sdk.Address) bool {
	return is(receipt.From, subject) || is(receipt.To, subject) || is(receipt.Created, subject) ||
		slices.ContainsFunc(receipt.Logs, func(log abi.Log) bool { return is(log.Address, subject) || names(log, subject) })
}

func is(address string, subject sdk.Address) bool { return strings.EqualFold(address, string(subject)) }

// names reports whether one of a log's arguments is the address. The zero address
// is nobody, though every mint and every zero amount would seem to name it.
func names(log abi.Log, subject sdk.Address) bool {
	word := subject.Word()
	if isZero(word) {
		return false
	}
	for argument := range arguments(log) {
		if strings.EqualFold(argument, word) {
			return true
		}
	}
	return false
}
