package sdk

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
)

// Amount is an exact number of base units. It is immutable, its zero value is
// 0, and in JSON it is a decimal string.
type Amount struct{ units *big.Int }

// Units returns an amount of n base units.
func Units(n *big.Int) Amount { return Amount{new(big.Int).Set(n)} }

// Tokens returns whole tokens of an asset that has the given decimals.
func Tokens(whole int64, decimals int) Amount {
	return Amount{new(big.Int).Mul(big.NewInt(whole), pow10(decimals))}
}

// ParseTokens reads a plain decimal such as "12.5". It is not ok if that would round, or pass 78 digits.
func ParseTokens(text string, decimals int) (amount Amount, ok bool) {
	whole, fraction, hasPoint := strings.Cut(text, ".")
	if whole == "" || hasPoint && fraction == "" || len(fraction) > decimals || len(whole)+decimals > 78 || strings.Trim(whole+fraction, "0123456789") != "" {
		return Amount{}, false
	}
	units, _ := new(big.Int).SetString(whole+fraction, 10)
	return Amount{units.Mul(units, pow10(decimals-len(fraction)))}, true
}

func pow10(exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

// Int returns the base units as a number that the caller may change.
func (a Amount) Int() *big.Int { return new(big.Int).Set(a.shared()) }

var zero big.Int

// shared returns the base units as a number that must not be changed.
func (a Amount) shared() *big.Int {
	if a.units == nil {
		return &zero
	}
	return a.units
}

// Whole returns the whole tokens in the amount, dropping any fraction.
func (a Amount) Whole(decimals int) *big.Int { return new(big.Int).Quo(a.Int(), pow10(decimals)) }

// InTokens returns the amount in tokens, exactly and with no trailing zeros: "10", "2.5".
func (a Amount) InTokens(decimals int) string {
	text := new(big.Rat).SetFrac(a.Int(), pow10(decimals)).FloatString(decimals)
	if decimals == 0 {
		return text
	}
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// Neg returns -a.
func (a Amount) Neg() Amount { return Amount{}.Sub(a) }

// Add returns a + b.
func (a Amount) Add(b Amount) Amount { return Amount{new(big.Int).Add(a.shared(), b.shared())} }

// Sub returns a - b.
func (a Amount) Sub(b Amount) Amount { return Amount{new(big.Int).Sub(a.shared(), b.shared())} }

// Cmp returns -1, 0 or 1 as a is less than, equal to or greater than b.
func (a Amount) Cmp(b Amount) int { return a.shared().Cmp(b.shared()) }

// IsZero reports whether the amount is 0.
func (a Amount) IsZero() bool { return a.shared().Sign() == 0 }

// String returns the base units in decimal.
func (a Amount) String() string { return string(a.appendDigits(nil)) }

// appendDigits leaves to math/big only what passes 64 bits, since in WebAssembly it takes several times as long.
func (a Amount) appendDigits(text []byte) []byte {
	if units := a.shared(); units.IsUint64() {
		return strconv.AppendUint(text, units.Uint64(), 10)
	}
	return a.units.Append(text, 10)
}

// AppendText implements [encoding.TextAppender].
func (a Amount) AppendText(text []byte) ([]byte, error) { return a.appendDigits(text), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *Amount) UnmarshalText(text []byte) error {
	if string(text) == "0" {
		*a = Amount{}
		return nil
	}
	if small, err := strconv.ParseUint(string(text), 10, 64); err == nil { // far quicker than math/big
		a.units = new(big.Int).SetUint64(small)
		return nil
	}
	units, ok := new(big.Int).SetString(string(text), 10)
	if !ok {
		return errors.New("an amount is a whole number of base units")
	}
	a.units = units
	return nil
}
