package sdktest

import "math/big"

// This is secp256k1 as a textbook has it. It is slow, and its timing gives keys away: it is for tests alone.
var (
	prime     = modulus{hexInt("fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f")}
	order     = modulus{hexInt("fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141")}
	generator = pointAt(hexInt("79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"), 0)
)

func hexInt(digits string) *big.Int {
	n, _ := new(big.Int).SetString(digits, 16)
	return n
}

type modulus struct{ *big.Int }

func (m modulus) reduce(n *big.Int) *big.Int { return n.Mod(n, m.Int) }
func (m modulus) add(a, b *big.Int) *big.Int { return m.reduce(new(big.Int).Add(a, b)) }
func (m modulus) sub(a, b *big.Int) *big.Int { return m.reduce(new(big.Int).Sub(a, b)) }
func (m modulus) mul(a, b *big.Int) *big.Int { return m.reduce(new(big.Int).Mul(a, b)) }
func (m modulus) div(a, b *big.Int) *big.Int { return m.mul(a, new(big.Int).ModInverse(b, m.Int)) }

// point is on y² = x³ + 7. Nil is the point at infinity.
type point struct{ x, y *big.Int }

// pointAt returns the point whose y has this lowest bit, or nil if x has none.
func pointAt(x *big.Int, parity uint) *point {
	y := new(big.Int).ModSqrt(prime.add(prime.mul(x, prime.mul(x, x)), big.NewInt(7)), prime.Int)
	if y == nil {
		return nil
	} else if y.Bit(0) != parity {
		y = prime.sub(prime.Int, y)
	}
	return &point{x, y}
}

func (p *point) plus(q *point) *point {
	var slope *big.Int
	switch {
	case p == nil:
		return q
	case q == nil:
		return p
	case p.x.Cmp(q.x) != 0:
		slope = prime.div(prime.sub(q.y, p.y), prime.sub(q.x, p.x))
	case p.y.Cmp(q.y) == 0:
		slope = prime.div(prime.mul(big.NewInt(3), prime.mul(p.x, p.x)), prime.add(p.y, p.y))
	default:
		return nil
	}
	x := prime.sub(prime.mul(slope, slope), prime.add(p.x, q.x))
	return &point{x, prime.sub(prime.mul(slope, prime.sub(p.x, x)), p.y)}
}

func (p *point) times(n *big.Int) (product *point) {
	for bit := n.BitLen() - 1; bit >= 0; bit-- {
		if product = product.plus(product); n.Bit(bit) == 1 {
			product = product.plus(p)
		}
	}
	return product
}
