package utxo

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"strings"
)

// Register is a serialized constant: its type, and then its value. An empty one is not in use.
type Register string

// Registers are a box's R4 to R9.
type Registers [6]Register

// The places of a Note's terms among its [Registers].
const (
	R4 = iota
	R5
	R6
	R7
	R8
	R9
)

const (
	typeInt = "04"
	typeKey = "07"
	typeID  = "0e20" // a collection of 32 bytes
)

// IntRegister holds a number, in zigzag form.
func IntRegister(n int64) Register {
	return Register(typeInt + hex.EncodeToString(binary.AppendVarint(nil, n)))
}

// IDRegister holds an id or a hash.
func IDRegister(id string) Register { return Register(typeID + id) }

// Int accepts only the shortest spelling of a number, which is the one that a node hashes.
func (r Register) Int() (n int64, ok bool) {
	value, _ := hex.DecodeString(strings.TrimPrefix(string(r), typeInt))
	n, _ = binary.Varint(value)
	return n, math.MinInt32 <= n && n <= math.MaxInt32 && r == IntRegister(n)
}

// ID returns the 32 bytes that the register holds.
func (r Register) ID() (id string, ok bool) {
	id, ok = strings.CutPrefix(string(r), typeID)
	return id, ok && IsID(id)
}

// IsKey reports whether the register holds a public key.
func (r Register) IsKey() bool {
	digits, ok := strings.CutPrefix(string(r), typeKey)
	point, err := hex.DecodeString(digits)
	return ok && err == nil && isKey(point)
}

// inUse returns those up to the first that is empty.
func (r *Registers) inUse() []Register {
	for i, register := range r {
		if register == "" {
			return r[:i]
		}
	}
	return r[:]
}
