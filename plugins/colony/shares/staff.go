package shares

import (
	"math/big"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// PayStaff shares the staff's part of a pool among those on duty, and returns the rest: all of it, if none is.
func (t Terms) PayStaff(workers Workers, pool *big.Rat) (rest *big.Rat) {
	onDuty := workers.Who(func(w *Worker) bool { return w.Staff && w.DutyPoints >= t.MinDutyPoints })
	if len(onDuty) == 0 {
		return pool
	}
	part, rest := t.Staff.Cut(pool)
	onDuty.Share(part, sdk.Each(onDuty, func(w *Worker) *big.Int {
		return Product(big.NewInt(w.DutyPoints), big.NewInt(int64(t.multiplier(w.Streak))))
	}))
	return rest
}

func (t Terms) multiplier(streak int64) Bps {
	days := min(Bps(streak), t.MaxMultiplier) // more add nothing, and could overflow
	return min(Whole+days*t.Streak, t.MaxMultiplier)
}
