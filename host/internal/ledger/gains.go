package ledger

import (
	"math/big"
	"strings"

	"github.com/skephost/skep/host/internal/store"
)

// Gain is what a wallet is the richer for, or if negative the poorer.
type Gain struct {
	Asset, Wallet string
	Amount        *big.Int
}

// Gains reads them from a journal entry's writes. Moving a wallet's balance to the chain is none, and collecting from it there is one.
func Gains(writes []store.Write) (gains []Gain) {
	for _, w := range writes {
		if !strings.HasPrefix(w.Key, store.AreaPostings) {
			continue
		}
		e, err := store.Decode[entry](w.Value)
		if err != nil {
			continue // only a forged history has such, and it does not verify
		}
		isShift := strings.HasPrefix(w.Key, shiftKey(""))
		if payer, isCollected := strings.CutSuffix(e.From, Collected("")); IsWallet(payer) && isCollected == isShift {
			gains = append(gains, Gain{e.Asset, payer, new(big.Int).Neg(e.Amount)})
		}
		if IsWallet(e.To) && !isShift {
			gains = append(gains, Gain{e.Asset, e.To, e.Amount})
		}
	}
	return gains
}
