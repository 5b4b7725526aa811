//go:build wasip1

package main

import "encoding/binary"

// The guest's side of Extism's ABI. Data crosses in blocks of a memory that the
// guest cannot address, so each word takes a host call. Extism's own Go kit makes
// the same calls, and also frees its blocks, which is left here to the next call's reset.

const word = 8

func input() []byte {
	data := make([]byte, inputLength())
	at := 0
	for ; at+word <= len(data); at += word {
		binary.LittleEndian.PutUint64(data[at:], inputLoadWord(uint64(at)))
	}
	for ; at < len(data); at++ {
		data[at] = byte(inputLoadByte(uint64(at)))
	}
	return data
}

func output(data []byte) { outputSet(toBlock(data), uint64(len(data))) }

func fromBlock(block uint64) []byte {
	data := make([]byte, blockLength(block))
	rest := data
	for ; len(rest) >= word; rest, block = rest[word:], block+word {
		binary.LittleEndian.PutUint64(rest, loadWord(block))
	}
	for i := range rest {
		rest[i] = byte(loadByte(block + uint64(i)))
	}
	return data
}

func toBlock(data []byte) (block uint64) {
	block = alloc(uint64(len(data)))
	at := block
	for ; len(data) >= word; data, at = data[word:], at+word {
		storeWord(at, binary.LittleEndian.Uint64(data))
	}
	for i, b := range data {
		storeByte(at+uint64(i), uint32(b))
	}
	return block
}

//go:wasmimport extism:host/env input_length
func inputLength() uint64

//go:wasmimport extism:host/env input_load_u64
func inputLoadWord(at uint64) uint64

//go:wasmimport extism:host/env input_load_u8
func inputLoadByte(at uint64) uint32

//go:wasmimport extism:host/env output_set
func outputSet(block, length uint64)

//go:wasmimport extism:host/env alloc
func alloc(length uint64) (block uint64)

//go:wasmimport extism:host/env length_unsafe
func blockLength(block uint64) uint64

//go:wasmimport extism:host/env load_u64
func loadWord(at uint64) uint64

//go:wasmimport extism:host/env load_u8
func loadByte(at uint64) uint32

//go:wasmimport extism:host/env store_u64
func storeWord(at, value uint64)

//go:wasmimport extism:host/env store_u8
func storeByte(at uint64, value uint32)
