package shares

import "math/big"

// Product returns a × b, and changes neither.
func Product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

// Sum adds numbers up.
func Sum(numbers []*big.Int) *big.Int {
	sum := new(big.Int)
	for _, number := range numbers {
		sum.Add(sum, number)
	}
	return sum
}
