package report

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
)

func inTokens(units *big.Int, decimals int64) string { return sdk.Units(units).InTokens(int(decimals)) }

func count[N int | uint64](n N) string { return withCommas(fmt.Sprint(n)) }

// shortened keeps two decimals, or below 1 three digits after the zeros, and says so. JSON and CSV have them all.
func shortened(number string) string {
	whole, fraction, _ := strings.Cut(number, ".")
	kept := 2
	if strings.TrimPrefix(whole, "-") == "0" {
		kept = len(fraction) - len(strings.TrimLeft(fraction, "0")) + 3
	}
	if len(fraction) <= kept+3 {
		return number
	}
	return whole + "." + fraction[:kept] + "..."
}

// withCommas parts the thousands of a decimal number.
func withCommas(number string) string {
	whole, _, _ := strings.Cut(number, ".")
	sign := strings.Count(whole, "-")
	for i := len(whole) - 3; i > sign; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	return number
}

func approximate(n *big.Int) float64 {
	f, _ := n.Float64()
	return f
}

// ratio is a part of a whole, or NaN if the whole is nothing.
type ratio float64

func divide(part, whole *big.Int) ratio { return ratio(approximate(part) / approximate(whole)) }

func (r ratio) defined() bool { return !math.IsNaN(float64(r)) }

func (r ratio) format(layout string, scale float64) string {
	if !r.defined() {
		return "n/a"
	}
	return fmt.Sprintf(layout, float64(r)*scale)
}

func (r ratio) String() string { return r.format("%.3f", 1) }

// Percent words the ratio as a share.
func (r ratio) Percent() string { return r.format("%.1f%%", 100) }

// MarshalJSON implements [json.Marshaler].
func (r ratio) MarshalJSON() ([]byte, error) {
	if !r.defined() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(r))
}
