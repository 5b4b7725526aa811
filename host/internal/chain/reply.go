package chain

import (
	"encoding/json"
	"math/big"
	"slices"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// receiptReply is the part of a receipt that all chains share.
type receiptReply struct {
	TransactionHash hash      `json:"transactionHash"`
	BlockHash       hash      `json:"blockHash"`
	BlockNumber     *quantity `json:"blockNumber"`
	Status          *quantity `json:"status"`
	Root            string    `json:"root"` // took the place of Status before Byzantium
	From            address   `json:"from"`
	To              address   `json:"to"`
	ContractAddress address   `json:"contractAddress"`
	Logs            logList   `json:"logs"`

	// These are read apart, so that a chain with ideas of its own about them still has receipts.
	GasUsed  json.RawMessage `json:"gasUsed"`
	GasPrice json.RawMessage `json:"effectiveGasPrice"`
	L1Fee    json.RawMessage `json:"l1Fee"` // which OP Stack rollups charge besides
}

type logReply struct {
	Address address `json:"address"`
	Topics  []hash  `json:"topics"`
	Data    data    `json:"data"`
	Removed bool    `json:"removed"`
}

func (l logReply) complete() bool {
	return l.Address != "" && l.Data != "" && !slices.Contains(l.Topics, "")
}

func (l logReply) topics() []string {
	topics := make([]string, len(l.Topics))
	for i, topic := range l.Topics {
		topics[i] = string(topic)
	}
	return topics
}

// logList tells null, which some nodes send for no logs, from a reply that leaves the logs out.
type logList struct {
	items   []logReply
	present bool
}

func (l *logList) UnmarshalJSON(text []byte) error {
	l.present = true
	return json.Unmarshal(text, &l.items)
}

// complete reports whether the reply says where the transaction is, how it ended and what it logged.
func (r *receiptReply) complete() bool {
	hasOutcome := r.Status != nil && *r.Status <= 1 || r.Status == nil && r.Root != ""
	return hasOutcome && r.BlockNumber != nil && r.Logs.present &&
		!slices.ContainsFunc(r.Logs.items, func(l logReply) bool { return !l.complete() })
}

func (r *receiptReply) normalised() abi.Receipt {
	receipt := abi.Receipt{
		Tx:        string(r.TransactionHash),
		Block:     uint64(*r.BlockNumber),
		BlockHash: string(r.BlockHash),
		Failed:    r.Status != nil && *r.Status == 0,
		From:      string(r.From),
		To:        string(r.To),
		Logs:      make([]abi.Log, len(r.Logs.items)),
	}
	if !receipt.Failed { // nodes name the address even when the deployment failed
		receipt.Created = string(r.ContractAddress)
	}
	for i, l := range r.Logs.items {
		receipt.Logs[i] = abi.Log{Address: string(l.Address), Topics: l.topics(), Data: string(l.Data)}
	}
	return receipt
}

func (r *receiptReply) fee() string {
	gas, price := weiOrNil(r.GasUsed), weiOrNil(r.GasPrice)
	if gas == nil || price == nil {
		return ""
	}
	fee := gas.Mul(gas, price)
	if l1Fee := weiOrNil(r.L1Fee); l1Fee != nil {
		fee.Add(fee, l1Fee)
	}
	return fee.String()
}

func weiOrNil(text json.RawMessage) *big.Int {
	var number *wei
	if json.Unmarshal(text, &number) != nil {
		return nil
	}
	return number.Int()
}
