package main

import (
	"slices"

	"github.com/ethereum/go-ethereum/crypto"
)

// anomaly is one of Pangle's anomaly types, and an event that shows it.
type anomaly struct {
	name   string
	event  string
	topics int // tells ERC-20's events from ERC-721's, which have the same signatures; 0 for any number
}

// anomalies are those that this agent can recognise, rarest first. It leaves other threads alone.
var anomalies = []anomaly{
	{name: "Proxy Implementation Changed", event: "Upgraded(address)"},
	{name: "Ownership / Admin Change", event: "OwnershipTransferred(address,address)"},
	{name: "New Liquidity Pool Created", event: "PairCreated(address,address,address,uint256)"},
	{name: "Liquidity Removal", event: "Burn(address,uint256,uint256,address)"},
	{name: "Liquidity Addition", event: "Mint(address,uint256,uint256)"},
	{name: "Large Token Transfer", event: "Transfer(address,address,uint256)", topics: 3},
	{name: "Suspicious Approval", event: "Approval(address,address,uint256)", topics: 3},
}

func (a anomaly) shownBy(l eventLog) bool {
	return len(l.Topics) > 0 && l.Topics[0] == crypto.Keccak256Hash([]byte(a.event)) && (a.topics == 0 || a.topics == len(l.Topics))
}

func anomalyNamed(name string) (a anomaly, known bool) {
	i := slices.IndexFunc(anomalies, func(a anomaly) bool { return a.name == name })
	if i < 0 {
		return anomaly{}, false
	}
	return anomalies[i], true
}

// rarestAnomaly returns the most telling thing in a receipt, and the log that shows it.
func rarestAnomaly(r *receipt) (anomaly, eventLog, error) {
	for _, a := range anomalies {
		if i := slices.IndexFunc(r.Logs, a.shownBy); i >= 0 {
			return a, r.Logs[i], nil
		}
	}
	return anomaly{}, eventLog{}, unconfirmed("the transaction has no event that this agent knows")
}
