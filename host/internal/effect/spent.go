package effect

import (
	"cmp"
	"math/big"

	"github.com/skephost/skep/host/internal/store"
)

// Spent is the coin that has left one of the host's wallets, as payments and as fees, under all its keys.
type Spent struct {
	Amount *big.Int
	Block  uint64 // of the latest transaction
}

// SpentBy returns what a wallet's confirmed effects have cost it.
func SpentBy(r store.Reader, wallet string) (*Spent, error) {
	spent, err := store.Load[Spent](r, store.AreaSpent+wallet)
	return cmp.Or(spent, &Spent{Amount: new(big.Int)}), err
}

func (b Book) countSpent(e *Effect, mined Mined) error {
	spent, err := SpentBy(b.store(), e.Sender.Wallet)
	if fee, known := new(big.Int).SetString(mined.Fee, 10); known {
		spent.Amount.Add(spent.Amount, fee)
	}
	if !mined.Reverted {
		spent.Amount.Add(spent.Amount, e.Content.Value)
	}
	spent.Block = max(spent.Block, mined.Block)
	b.store().Put(store.AreaSpent+e.Sender.Wallet, store.Encode(spent))
	return err
}
