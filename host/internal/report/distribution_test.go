package report

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestInequalityOfKnownCases(t *testing.T) {
	for name, c := range map[string]struct {
		amounts          []*big.Int
		wallets          int
		total, gini, top string
	}{
		"nobody":             {nil, 0, "0", "n/a", "n/a"},
		"all zero":           {amounts(0, 0), 2, "0", "n/a", "n/a"},
		"one":                {amounts(5), 1, "5", "0.000", "100.0%"},
		"equal":              {amounts(5, 5, 5, 5), 4, "20", "0.000", "25.0%"},
		"a ladder":           {amounts(4, 1, 3, 2), 4, "10", "0.250", "40.0%"},
		"one takes all":      {amounts(8), 4, "8", "0.750", "100.0%"},
		"a net payer":        {amounts(-9, 1, 3), 3, "-5", "0.500", "75.0%"},
		"only net payers":    {amounts(-1, -2), 2, "-3", "n/a", "n/a"},
		"a tenth rounded up": {amounts(1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 10), 11, "20", "0.409", "55.0%"},
		"beyond 256 bits":    {[]*big.Int{huge, huge}, 4, new(big.Int).Lsh(huge, 1).String(), "0.500", "50.0%"},
	} {
		d := distribute(c.amounts, c.wallets)
		if d.Total.String() != c.total || d.Gini().String() != c.gini || d.TopShare().Percent() != c.top {
			t.Errorf("%s: total %s, Gini %s, top tenth %s; want %s, %s, %s", name, d.Total, d.Gini(), d.TopShare().Percent(), c.total, c.gini, c.top)
		}
	}
}

func TestLorenzOfALadder(t *testing.T) {
	want := []point{{0, 0}, {0.25, 0.1}, {0.5, 0.3}, {0.75, 0.6}, {1, 1}}
	if got := distribute(amounts(4, 1, 3, 2), 4).lorenz(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGiniAgreesWithItsOtherDefinitions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		values := []int64{1}
		for range random.IntN(40) {
			values = append(values, random.Int64N(1000)-200)
		}
		var gaps, sum float64
		for _, a := range values {
			sum += float64(max(a, 0))
			for _, b := range values {
				gaps += math.Abs(float64(max(a, 0) - max(b, 0)))
			}
		}
		byPairs := gaps / (2 * float64(len(values)) * sum)

		scaled := amounts(values...)
		for _, amount := range scaled {
			amount.Lsh(amount, 240)
		}
		d := distribute(scaled, len(values))
		curve, byArea := d.lorenz(), 1.0
		for i, p := range curve[1:] {
			byArea -= (p.x - curve[i].x) * (p.y + curve[i].y)
			if p.y < curve[i].y || p.y > p.x+1e-12 {
				t.Fatalf("%v: the curve falls, or rises above equality, at %v", values, p)
			}
		}
		if gini := float64(d.Gini()); !(math.Abs(gini-byPairs) < 1e-9 && math.Abs(gini-byArea) < 1e-9) {
			t.Fatalf("%v: Gini %v, by pairs %v, by area %v", values, gini, byPairs, byArea)
		}
	}
}
