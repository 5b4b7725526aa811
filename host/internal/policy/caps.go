package policy

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/ledger"
)

type capsDocument []struct{ Window, Total, PerWallet string }

func (doc capsDocument) parse(decimals int64) (caps []ledger.Cap, err error) {
	limit := func(tokens string) (*big.Int, error) {
		if tokens == "" {
			return nil, nil
		}
		return BaseUnits(tokens, decimals)
	}
	for _, c := range doc {
		window, err := time.ParseDuration(c.Window)
		if err != nil || window < time.Millisecond {
			return nil, fmt.Errorf("caps: the window %q is no usable length of time", c.Window)
		}
		total, totalErr := limit(c.Total)
		perWallet, perWalletErr := limit(c.PerWallet)
		if err := errors.Join(totalErr, perWalletErr); err != nil {
			return nil, fmt.Errorf("caps: %w", err)
		}
		caps = append(caps, ledger.Cap{Window: window, Total: total, PerWallet: perWallet})
	}
	return caps, nil
}

// parseBinding is for caps that must bound something.
func (doc capsDocument) parseBinding(decimals int64, hasWallet bool) ([]ledger.Cap, error) {
	caps, err := doc.parse(decimals)
	switch {
	case err != nil:
		return nil, err
	case slices.ContainsFunc(caps, func(c ledger.Cap) bool { return c.Total == nil && c.PerWallet == nil }):
		return nil, errors.New("caps: each needs a total or a perWallet")
	case !hasWallet && slices.ContainsFunc(caps, func(c ledger.Cap) bool { return c.PerWallet != nil }):
		return nil, errors.New("caps: perWallet needs a recipient field")
	}
	return caps, nil
}

var tokensPattern = regexp.MustCompile(`^[0-9]{1,78}(\.[0-9]{1,78})?$`)

// BaseUnits converts whole tokens, such as "0.5", exactly.
func BaseUnits(tokens string, decimals int64) (*big.Int, error) {
	if !tokensPattern.MatchString(tokens) {
		return nil, fmt.Errorf("%.90q is not a decimal number", tokens)
	}
	amount, _ := new(big.Rat).SetString(tokens)
	amount.Mul(amount, new(big.Rat).SetInt(unitsPerToken(decimals)))
	if !amount.IsInt() {
		return nil, fmt.Errorf("%s has more than the asset's %d decimals", tokens, decimals)
	}
	return amount.Num(), nil
}

func unitsPerToken(decimals int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(decimals), nil)
}
