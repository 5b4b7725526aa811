package abi

import "encoding/binary"

// Scan is the second argument of [FuncStateScan]. Keys are bytes, so it and
// its rows are binary rather than JSON.
type Scan struct {
	Descending bool
	Limit      uint16
	After      []byte // resume past this key, which is given without the prefix
}

// Bytes encodes the scan as a direction byte, a little-endian limit and the key.
func (s Scan) Bytes() []byte {
	direction := byte(0)
	if s.Descending {
		direction = 1
	}
	return append(binary.LittleEndian.AppendUint16([]byte{direction}, s.Limit), s.After...)
}

// ParseScan is the inverse of [Scan.Bytes].
func ParseScan(b []byte) (Scan, bool) {
	if len(b) < 3 || b[0] > 1 {
		return Scan{}, false
	}
	return Scan{Descending: b[0] == 1, Limit: binary.LittleEndian.Uint16(b[1:]), After: b[3:]}, true
}

// Rows is each key (without the prefix) and value behind a 32-bit little-endian length.
type Rows []byte

// Append adds one row.
func (r Rows) Append(key, value []byte) Rows {
	r = append(binary.LittleEndian.AppendUint32(r, uint32(len(key))), key...)
	return append(binary.LittleEndian.AppendUint32(r, uint32(len(value))), value...)
}

// Cut splits off the first row.
func (r Rows) Cut() (key, value []byte, rest Rows) {
	keyEnd := 4 + binary.LittleEndian.Uint32(r)
	end := keyEnd + 4 + binary.LittleEndian.Uint32(r[keyEnd:])
	return r[4:keyEnd:keyEnd], r[keyEnd+4 : end : end], r[end:]
}

// Answer returns the answer to a [Scan]: the rows, and then a byte that says whether more follow.
func (r Rows) Answer(more bool) []byte {
	if more {
		return append(r, 1)
	}
	return append(r, 0)
}

// ParseRows is the inverse of [Rows.Answer].
func ParseRows(answer []byte) (rows Rows, more bool) {
	last := len(answer) - 1
	return answer[:last], answer[last] == 1
}
