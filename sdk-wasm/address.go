package sdk

import (
	"encoding/hex"
	"math/big"
	"strings"
)

// Address is a wallet or contract address in lower case, so that equal addresses are equal keys.
type Address string

// AddressOf lower-cases an address that has passed a schema.
func AddressOf(text string) Address { return Address(strings.ToLower(text)) }

// AddressOfDecimal is the inverse of [Address.Decimal]. It returns "" for any other text.
func AddressOfDecimal(text string) Address {
	number, ok := new(big.Int).SetString(text, 10)
	if !ok || number.Sign() < 0 || number.BitLen() > 160 {
		return ""
	}
	return Address("0x" + hex.EncodeToString(number.FillBytes(make([]byte, 20))))
}

// Checksummed returns the address in the mixed case of EIP-55.
func (a Address) Checksummed() string {
	digits := []byte(a[2:])
	hash := Keccak256(digits)
	for i, digit := range digits {
		if digit >= 'a' && hash[i/2]<<(4*(i%2))&0x80 != 0 {
			digits[i] = digit - 'a' + 'A'
		}
	}
	return "0x" + string(digits)
}

// Decimal returns the address as an unsigned decimal number.
func (a Address) Decimal() string {
	number, _ := new(big.Int).SetString(string(a), 0)
	return number.String()
}

// Word returns the address as it stands in a topic or in ABI-encoded data: 64 hex digits, no prefix.
func (a Address) Word() string { return "000000000000000000000000" + string(a[2:]) }
