package sdk

import (
	"encoding/hex"

	"github.com/skephost/skep/sdk-wasm/internal/host"
)

// Keccak256 hashes data at native speed.
func Keccak256(data []byte) [32]byte { return [32]byte(host.Call(host.Keccak256, data, nil)) }

// SHA256 hashes data at native speed.
func SHA256(data []byte) [32]byte { return [32]byte(host.Call(host.SHA256, data, nil)) }

// EventTopic returns topic 0 of an event signature such as "Upgraded(address)".
func EventTopic(signature string) string {
	hash := Keccak256([]byte(signature))
	return "0x" + hex.EncodeToString(hash[:])
}

// Recover returns who made a 65-byte r‖s‖v signature of digest.
func Recover(digest [32]byte, signature []byte) (signer Address, ok bool) {
	address := host.Call(host.Recover, digest[:], signature)
	if address == nil {
		return "", false
	}
	return Address("0x" + hex.EncodeToString(address)), true
}
