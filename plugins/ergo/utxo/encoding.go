// Package utxo reads Ergo's testnet addresses, registers, boxes and unsigned transactions, and works out their ids.
// Bytes are held as lower-case hex, so that equal things are equal strings.
package utxo

import (
	"encoding/binary"
	"encoding/hex"
	"strings"

	"golang.org/x/crypto/blake2b"
)

const idDigits = 64

// Hash returns the BLAKE2b-256 of some bytes.
func Hash(data []byte) string {
	digest := blake2b.Sum256(data)
	return hex.EncodeToString(digest[:])
}

// IsID reports whether text can be the id of a box, a transaction or a token.
func IsID(text string) bool { return len(text) == idDigits && isHex(text) }

func isHex(text string) bool { return len(text)%2 == 0 && strings.Trim(text, "0123456789abcdef") == "" }

// writer serializes as a node does. Its numbers are Go's varints.
type writer []byte

func (w *writer) number(n uint64) { *w = binary.AppendUvarint(*w, n) }
func (w *writer) count(n int)     { w.number(uint64(n)) }

// hex takes only what has passed isHex.
func (w *writer) hex(digits string) { *w, _ = hex.AppendDecode(*w, []byte(digits)) }
