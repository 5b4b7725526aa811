package chaintest

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// logsMatching answers eth_getLogs, for a filter of one address and a range of blocks. The caller holds the lock.
func (n *Node) logsMatching(filter object) []object {
	address, _ := filter["address"].(string)
	from, to := n.blockNumber(filter["fromBlock"]), n.blockNumber(filter["toBlock"])
	inOrder := slices.SortedFunc(maps.Values(n.receipts), func(a, b receipt) int {
		return cmp.Or(cmp.Compare(n.blockNumber(a.BlockNumber), n.blockNumber(b.BlockNumber)), cmp.Compare(a.Hash, b.Hash))
	})

	matching := []object{}
	for _, r := range inOrder {
		if number := n.blockNumber(r.BlockNumber); number < from || number > to {
			continue
		}
		var whole struct{ Logs []object } // with the fields that abi.Log leaves out
		_ = json.Unmarshal(r.raw, &whole) // it parsed when it was added
		for i, l := range r.Logs {
			if address == "" || strings.EqualFold(l.Address, address) {
				matching = append(matching, whole.Logs[i])
			}
		}
	}
	return matching
}

// blockNumber reads a quantity, and takes anything else for the latest block.
func (n *Node) blockNumber(value any) uint64 {
	text, _ := value.(string)
	if number, err := strconv.ParseUint(text, 0, 64); err == nil {
		return number
	}
	return n.head
}
