package forager

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// Amount is of USDT or of the mined token, in base units. Both have 18 decimals.
type Amount struct{ units big.Int }

var (
	oneToken = big.NewInt(1e18)
	decimal  = regexp.MustCompile(`^\d+(\.\d{1,18})?$`)
)

// ParseAmount takes whole tokens, such as "12.5".
func ParseAmount(tokens string) (*Amount, error) {
	if !decimal.MatchString(tokens) {
		return nil, fmt.Errorf("%q is not an amount such as 12.5", tokens)
	}
	units, _ := new(big.Rat).SetString(tokens + "e18")
	return &Amount{*units.Num()}, nil
}

// UnmarshalText takes base units, as the tools give them.
func (a *Amount) UnmarshalText(units []byte) error { return a.units.UnmarshalText(units) }

// Units returns the base units.
func (a *Amount) Units() *big.Int { return &a.units }

// String gives whole tokens.
func (a *Amount) String() string {
	digits := new(big.Rat).SetFrac(&a.units, oneToken).FloatString(18)
	return strings.TrimSuffix(strings.TrimRight(digits, "0"), ".")
}
