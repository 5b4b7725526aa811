package abi

// Kinds of fact that a chain answers. Each takes a [ChainQuery].
const (
	FactChainServed  = "chain.served"  // true if the host has a node for the chain; never waits
	FactChainReceipt = "chain.receipt" // a confirmed [Receipt]; absent if the node knows no such transaction
	FactChainCode    = "chain.code"    // true if the address holds code
)

// ChainQuery names what a chain fact is about.
type ChainQuery struct {
	Chain   string `json:"chain"`
	Tx      string `json:"tx,omitempty"`
	Address string `json:"address,omitempty"`
}

// Receipt is a mined transaction, in the same shape on every chain.
// Hashes, addresses and data are lower-case hex with a 0x prefix.
type Receipt struct {
	Tx        string `json:"tx"`
	Block     uint64 `json:"block"`
	BlockHash string `json:"blockHash"`
	BlockTime int64  `json:"blockTime"` // Unix seconds
	Failed    bool   `json:"failed"`
	From      string `json:"from,omitempty"`
	To        string `json:"to,omitempty"`
	Created   string `json:"created,omitempty"` // the contract that it deployed
	Logs      []Log  `json:"logs"`
}

// Log is one event of a [Receipt].
type Log struct {
	Address string   `json:"address"`
	Topics  []string `json:"topics"`
	Data    string   `json:"data"`
}
