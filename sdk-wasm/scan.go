package sdk

import (
	"bytes"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
)

// scanner reads the rows under one prefix, a stretch at a time.
type scanner struct {
	prefix []byte
	scan   abi.Scan // of the next stretch
	rows   abi.Rows // what is left of this one
	ended  bool     // there is no next stretch
}

// peek returns the next row without taking it.
func (s *scanner) peek() (key, value []byte, rest abi.Rows, ok bool) {
	if len(s.rows) == 0 && !s.ended {
		var more bool
		s.rows, more = abi.ParseRows(host.Call(host.StateScan, s.prefix, s.scan.Bytes()))
		s.ended, s.scan.Limit = !more, min(2*s.scan.Limit, MaxPageSize)
	}
	if len(s.rows) == 0 {
		return nil, nil, nil, false
	}
	key, value, rest = s.rows.Cut()
	return key, value, rest, true
}

// merger reads several prefixes as one, in the order of what follows each prefix.
type merger []scanner

// mergeScans begins with each prefix's even share of the rows that are wanted.
func mergeScans(prefixes [][]byte, scan abi.Scan, wanted int) merger {
	m := make(merger, len(prefixes))
	for i, prefix := range prefixes {
		scan.Limit = uint16(min(max(1, wanted/len(prefixes)), MaxPageSize))
		m[i] = scanner{prefix: prefix, scan: scan}
	}
	return m
}

func (m merger) next() (key, value []byte, ok bool) {
	var first *scanner
	var rest abi.Rows
	for i := range m {
		k, v, r, ok := m[i].peek()
		if ok && (first == nil || (bytes.Compare(k, key) < 0) != m[i].scan.Descending) {
			first, key, value, rest = &m[i], k, v, r
		}
	}
	if first != nil {
		first.rows, first.scan.After = rest, key
	}
	return key, value, first != nil
}

// more asks the host nothing: it has said of each stretch whether another follows.
func (m merger) more() bool {
	for i := range m {
		if len(m[i].rows) > 0 || !m[i].ended {
			return true
		}
	}
	return false
}
