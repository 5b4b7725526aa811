package utxo

import (
	"encoding/hex"
	"errors"
	"strings"
)

const (
	alphabet = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"

	// An address's first byte is its network plus its kind.
	testnet, payToKey = 0x10, 0x01

	keyBytes, checksumBytes = 33, 4
	maxAddressLength        = 256

	// keyTree is what a script that pays to a key has before it.
	keyTree = "0008cd"
)

// Why an address is refused.
var (
	ErrNoAddress = errors.New("is not an Ergo address, or is mistyped")
	ErrMainnet   = errors.New("is a mainnet address, and mainnet is disabled")
	ErrNoKey     = errors.New("is not a testnet address that pays to a public key")
)

// TreeOf returns the script of the boxes at an address.
func TreeOf(address string) (string, error) {
	decoded := decodeBase58(address)
	if len(decoded) <= checksumBytes {
		return "", ErrNoAddress
	}
	switch body, checksum := decoded[:len(decoded)-checksumBytes], decoded[len(decoded)-checksumBytes:]; {
	case !strings.HasPrefix(Hash(body), hex.EncodeToString(checksum)):
		return "", ErrNoAddress
	case body[0] < testnet:
		return "", ErrMainnet
	case body[0] != testnet+payToKey || !isKey(body[1:]):
		return "", ErrNoKey
	default:
		return keyTree + hex.EncodeToString(body[1:]), nil
	}
}

func isKey(point []byte) bool { return len(point) == keyBytes && (point[0] == 2 || point[0] == 3) }

// decodeBase58 returns nil for what can be no address. None starts with a zero byte, which is written as "1".
func decodeBase58(text string) (number []byte) {
	if len(text) > maxAddressLength || strings.HasPrefix(text, "1") {
		return nil
	}
	for _, digit := range []byte(text) {
		carry := strings.IndexByte(alphabet, digit)
		if carry < 0 {
			return nil
		}
		for i := len(number) - 1; i >= 0; i-- {
			carry += int(number[i]) * len(alphabet)
			number[i], carry = byte(carry), carry>>8
		}
		if carry > 0 {
			number = append([]byte{byte(carry)}, number...)
		}
	}
	return number
}
