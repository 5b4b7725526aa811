package sdktest

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// keccak256 is Ethereum's hash. The standard library has only SHA-3, which pads otherwise.
func keccak256(data []byte) (digest []byte) {
	const rate = 136
	padded := append(slices.Clone(data), make([]byte, rate-len(data)%rate)...)
	padded[len(data)] |= 0x01
	padded[len(padded)-1] |= 0x80

	var lanes [25]uint64
	for block := range slices.Chunk(padded, rate) {
		for i := range rate / 8 {
			lanes[i] ^= binary.LittleEndian.Uint64(block[8*i:])
		}
		permute(&lanes)
	}
	for _, lane := range lanes[:4] {
		digest = binary.LittleEndian.AppendUint64(digest, lane)
	}
	return digest
}

// permute is Keccak-f[1600]. The lane (x, y) is at x + 5y.
func permute(lanes *[25]uint64) {
	feedback := byte(1) // the register from which the rounds' constants come
	for range 24 {
		var parity [5]uint64
		for i, lane := range lanes {
			parity[i%5] ^= lane
		}
		for i := range lanes { // θ
			lanes[i] ^= parity[(i+4)%5] ^ bits.RotateLeft64(parity[(i+1)%5], 1)
		}

		x, y, carried := 1, 0, lanes[1]
		for step := range 24 { // ρ and π
			x, y = y, (2*x+3*y)%5
			carried, lanes[x+5*y] = lanes[x+5*y], bits.RotateLeft64(carried, (step+1)*(step+2)/2)
		}

		for row := range slices.Chunk(lanes[:], 5) { // χ
			was := [5]uint64(row)
			for i := range row {
				row[i] ^= ^was[(i+1)%5] & was[(i+2)%5]
			}
		}

		for bit := range 7 { // ι
			lanes[0] ^= uint64(feedback&1) << (1<<bit - 1)
			feedback = feedback<<1 ^ feedback>>7*0x71
		}
	}
}
