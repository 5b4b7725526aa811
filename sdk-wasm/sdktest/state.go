package sdktest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	maxStateKey = 255
	// The host's scans may stop short of their limit. These do so early, so that small tests meet it.
	rowsPerScan = 7
)

func stateKey(key []byte) string {
	if len(key) > maxStateKey {
		panic(fmt.Sprintf("a key of %d bytes is longer than %d; hash long text before keying by it", len(key), maxStateKey))
	}
	return string(key)
}

func (b *books) scan(prefix string, options []byte) []byte {
	scan, _ := abi.ParseScan(options)
	direction := 1
	if scan.Descending {
		direction = -1
	}
	var ids []string
	for key := range b.state {
		if id, ok := strings.CutPrefix(key, prefix); ok && (len(scan.After) == 0 || strings.Compare(id, string(scan.After)) == direction) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(x, y string) int { return direction * strings.Compare(x, y) })

	var rows abi.Rows
	taken := min(len(ids), int(scan.Limit), rowsPerScan)
	for _, id := range ids[:taken] {
		rows = rows.Append([]byte(id), b.state[prefix+id])
	}
	return rows.Answer(taken < len(ids))
}

// StateSize returns how many keys the protocol has stored, those of its indexes included.
func (n *Network) StateSize() int { return len(n.books.state) }
