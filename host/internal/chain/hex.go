package chain

import (
	"errors"
	"math/big"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

// The values in replies. They are looser than go-ethereum's, which refuse the leading zeros
// that some nodes send. The strings are lower-case, and empty if absent or null.
type (
	quantity uint64
	hash     string
	address  string
	data     string
	wei      big.Int
)

const (
	hashSize    = 32
	addressSize = 20
	anySize     = -1
)

var errNotHex = errors.New("not hex of the right length")

func (q *quantity) UnmarshalText(text []byte) error {
	digits, prefixed := strings.CutPrefix(string(text), "0x")
	n, err := strconv.ParseUint(digits, 16, 64)
	if !prefixed || err != nil {
		return errNotHex
	}
	*q = quantity(n)
	return nil
}

func (q quantity) String() string { return "0x" + strconv.FormatUint(uint64(q), 16) }

func (w *wei) UnmarshalText(text []byte) error {
	digits, prefixed := strings.CutPrefix(string(text), "0x")
	if !prefixed || len(digits) > 2*hashSize {
		return errNotHex
	}
	if number, ok := w.Int().SetString(digits, 16); !ok || number.Sign() < 0 {
		return errNotHex
	}
	return nil
}

func (w *wei) Int() *big.Int { return (*big.Int)(w) }

func (d data) bytes() []byte { return common.FromHex(string(d)) }

func (h *hash) UnmarshalText(text []byte) error    { return setHex(h, string(text), hashSize) }
func (a *address) UnmarshalText(text []byte) error { return setHex(a, string(text), addressSize) }
func (d *data) UnmarshalText(text []byte) error    { return setHex(d, string(text), anySize) }

// setHex stores text in lower case, if it is 0x and size bytes of hex.
func setHex[T ~string](dst *T, text string, size int) error {
	digits, prefixed := strings.CutPrefix(text, "0x")
	fits := len(digits) == 2*size || size == anySize && len(digits)%2 == 0
	if !prefixed || !fits || strings.TrimLeft(digits, "0123456789abcdefABCDEF") != "" {
		return errNotHex
	}
	*dst = T(strings.ToLower(text))
	return nil
}
