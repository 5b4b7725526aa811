package virtual

import (
	"encoding/json"
	"errors"
	"math/big"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/store"
)

// Balances returns, in whole tokens, what each account holds that has ever held any of an asset.
func (n *Network) Balances(asset string) (map[string]string, error) {
	var charter struct {
		Assets map[string]struct{ Decimals int64 }
	}
	if err := json.Unmarshal(n.charter().Document, &charter); err != nil {
		return nil, err
	}
	declared, err := lookUp("asset", asset, charter.Assets)
	if err != nil {
		return nil, err
	}
	state := n.Engine.Snapshot()
	defer state.Discard()
	balances := map[string]string{}
	scanErr := state.Scan(store.Range{Prefix: store.AreaBalances + asset + "/"}, func(account string, _ []byte) bool {
		var balance *big.Int
		if balance, err = ledger.Balance(state, asset, account); err == nil {
			balances[account] = tokens(balance, declared.Decimals)
		}
		return err == nil
	})
	return balances, errors.Join(scanErr, err)
}

func tokens(baseUnits *big.Int, decimals int64) string {
	return Decimal(new(big.Rat).SetFrac(baseUnits, new(big.Int).Exp(big.NewInt(10), big.NewInt(decimals), nil)))
}

// Decimal writes an amount of tokens as this package gives them: exactly, and with no needless zeros.
func Decimal(tokens *big.Rat) string {
	digits, _ := tokens.FloatPrec()
	return tokens.FloatString(digits)
}
