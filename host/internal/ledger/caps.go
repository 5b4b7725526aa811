package ledger

import (
	"math/big"
	"time"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Cap limits what wallets are paid in any stretch of time as long as Window.
type Cap struct {
	Window    time.Duration
	Total     *big.Int // to all wallets together; nil for no limit
	PerWallet *big.Int // to any one wallet; nil for no limit
}

// meter follows the payouts to one wallet, or to all. It stores their running
// total, and the time at which each payout brought the total to its new height.
// One seek then tells when a cap has room, whatever its window and however long
// the history.
type meter struct {
	store store.Writer
	key   string
	total *big.Int
}

func openMeter(w store.Writer, subject, wallet string) (*meter, error) {
	key := store.AreaPaidOut + subject + "/" + wallet
	stored, err := w.Get(key)
	return &meter{w, key, new(big.Int).SetBytes(stored)}, err
}

// height encodes a running total so that keys sort as the totals do.
func height(total *big.Int) string {
	digits := total.Bytes()
	return string(append([]byte{byte(len(digits))}, digits...))
}

// roomAt returns the first moment, in Unix milliseconds, at which amount fits under limit.
func (m *meter) roomAt(amount, limit *big.Int, window time.Duration) (at int64, err error) {
	// Everything paid up to this height must have left the window.
	excess := new(big.Int).Add(m.total, amount)
	if excess.Sub(excess, limit).Sign() <= 0 {
		return 0, nil
	}
	below := height(excess.Sub(excess, big.NewInt(1)))
	err = m.store.Scan(store.Range{Prefix: m.key + "/", After: below}, func(_ string, paidAt []byte) bool {
		at = int64(store.ParseNumber(string(paidAt))) + window.Milliseconds()
		return false
	})
	return at, err
}

func (m *meter) add(amount *big.Int, now time.Time) {
	m.total.Add(m.total, amount)
	m.store.Put(m.key, m.total.Bytes())
	m.store.Put(m.key+"/"+height(m.total), []byte(store.Number(uint64(now.UnixMilli()))))
}

// Room denies an amount that would pass a cap on some subject, such as an asset. Otherwise it
// returns what counts the amount, for when all else allows it too. The wallet is "" if none gains.
//
// Amounts are counted even when there is no cap, so that a cap set later sees what came before.
func (l Ledger) Room(subject string, caps []Cap, wallet string, amount *big.Int) (count func(), err error) {
	everyone, err := openMeter(l.Store, subject, "all")
	if err != nil {
		return nil, err
	}
	own, err := openMeter(l.Store, subject, wallet)
	if err != nil {
		return nil, err
	}
	var longest *abi.Denial
	for _, c := range caps {
		for _, bound := range []struct {
			*meter
			limit *big.Int
			whose string
		}{{everyone, c.Total, "all wallets together"}, {own, c.PerWallet, "one wallet"}} {
			if bound.limit == nil {
				continue
			}
			over := func(retryAt int64) *abi.Denial {
				denial := Deny(abi.DeniedOverCap, "this would pass the charter's cap on %s for %s in %s", subject, bound.whose, c.Window)
				denial.RetryAt, denial.Shared = retryAt, bound.meter == everyone
				return denial
			}
			if amount.Cmp(bound.limit) > 0 {
				return nil, over(0) // no wait will help
			}
			roomAt, err := bound.roomAt(amount, bound.limit, c.Window)
			if err != nil {
				return nil, err
			}
			if roomAt > l.Now.UnixMilli() && (longest == nil || roomAt > longest.RetryAt) {
				longest = over(roomAt)
			}
		}
	}
	if longest != nil {
		return nil, longest
	}
	return func() {
		if amount.Sign() == 0 {
			return // it would move the time of the height before
		}
		if everyone.add(amount, l.Now); wallet != "" {
			own.add(amount, l.Now)
		}
	}, nil
}
