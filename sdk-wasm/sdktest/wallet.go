package sdktest

import (
	"encoding/hex"
	"math/big"
	"slices"
	"sync"

	sdk "github.com/skephost/skep/sdk-wasm"
)

// Address returns the address of a named wallet, the same as in a scenario. Anyone can work out its key.
func Address(name string) sdk.Address {
	address, known := addresses.Load(name)
	if !known {
		address = sdk.Address("0x" + hex.EncodeToString(generator.times(keyOf(name)).address()))
		addresses.Store(name, address)
	}
	return address.(sdk.Address)
}

// Each takes milliseconds to work out.
var addresses sync.Map

// Sign returns a named wallet's r‖s‖v signature of a digest, as [sdk.Recover] takes it.
func Sign(name string, digest [32]byte) []byte {
	nonce := integer(keccak256(slices.Concat(digest[:], []byte(name))))
	at := generator.times(nonce)
	s := order.div(order.add(integer(digest[:]), order.mul(at.x, keyOf(name))), nonce)
	return slices.Concat(word(at.x), word(s), []byte{27 + byte(at.y.Bit(0))})
}

func keyOf(name string) *big.Int { return integer(keccak256([]byte("skep virtual wallet " + name))) }

// recoverSigner returns the 20 bytes of an address, or nil if the signature is no good.
func recoverSigner(digest, signature []byte) []byte {
	if len(signature) != 65 || !slices.Contains([]byte{0, 1, 27, 28}, signature[64]) {
		return nil
	}
	r, s := integer(signature[:32]), integer(signature[32:64])
	if r.Sign() == 0 || s.Sign() == 0 || r.Cmp(order.Int) >= 0 || s.Cmp(order.Int) >= 0 {
		return nil
	}
	at := pointAt(r, uint(signature[64]%27))
	if at == nil {
		return nil
	}
	key := at.times(order.div(s, r)).plus(generator.times(order.div(new(big.Int).Neg(integer(digest)), r)))
	if key == nil {
		return nil
	}
	return key.address()
}

func (p *point) address() []byte { return keccak256(slices.Concat(word(p.x), word(p.y)))[12:] }

func integer(bytes []byte) *big.Int { return new(big.Int).SetBytes(bytes) }
func word(n *big.Int) []byte        { return n.FillBytes(make([]byte, 32)) }
