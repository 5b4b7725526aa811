package abi

import (
	"encoding/binary"
	"iter"
)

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

// Rows answers a [Scan]: one byte that says whether more rows follow, then each
// key (without the prefix) and value behind a 32-bit little-endian length.
type Rows []byte

// NewRows returns an empty answer.
func NewRows() Rows { return Rows{0} }

// Append adds one row.
func (r Rows) Append(key, value []byte) Rows {
	r = append(binary.LittleEndian.AppendUint32(r, uint32(len(key))), key...)
	return append(binary.LittleEndian.AppendUint32(r, uint32(len(value))), value...)
}

// SetMore records that the scan stopped before the end of its range.
func (r Rows) SetMore() { r[0] = 1 }

// More reports whether the scan stopped before the end of its range.
func (r Rows) More() bool { return r[0] == 1 }

// All yields each key and value.
func (r Rows) All() iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		rest := r[1:]
		next := func() []byte {
			end := 4 + binary.LittleEndian.Uint32(rest)
			field := rest[4:end:end]
			rest = rest[end:]
			return field
		}
		for len(rest) > 0 && yield(next(), next()) {
		}
	}
}
