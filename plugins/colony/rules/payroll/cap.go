package main

import (
	"math/big"
	"slices"

	"github.com/skephost/skep/plugins/colony/shares"
	sdk "github.com/skephost/skep/sdk-wasm"
)

// capped turns points into weights by which nobody has more than the limit of a pool, or than an even
// split if that is more. The excess goes to the others by points or, if they have none, evenly.
//
// Capping one worker only raises the others' shares, so one pass from the most points
// down finds all whom the published rule would cap, round after round.
func capped(points []*big.Int, limit shares.Bps) []*big.Int {
	// The pool is counted in parts so small that the limit and an even split are both whole numbers of them.
	count := int64(len(points))
	most, left := big.NewInt(max(int64(limit)*count, int64(shares.Whole))), big.NewInt(int64(shares.Whole)*count)

	open, openPoints := slices.Clone(points), shares.Sum(points) // of those not capped
	slices.SortFunc(open, func(a, b *big.Int) int { return b.Cmp(a) })
	// The last is never over the cap, which is at least an even split.
	for shares.Product(left, open[0]).Cmp(shares.Product(most, openPoints)) > 0 {
		left.Sub(left, most)
		openPoints.Sub(openPoints, open[0])
		open = open[1:]
	}

	evenly := openPoints.Sign() == 0
	if evenly {
		openPoints.SetInt64(int64(len(open)))
	}
	cappedWeight := shares.Product(most, openPoints)
	return sdk.Each(points, func(own *big.Int) *big.Int {
		switch {
		case own.Cmp(open[0]) > 0:
			return cappedWeight
		case evenly:
			return left
		}
		return shares.Product(left, own)
	})
}
