//go:build wasip1

package main

import "encoding/binary"

// The guest's side of Extism's ABI. Data crosses in blocks of a memory that the
// guest cannot address, so each word takes a host call.
//
// This is faster than Extism's own Go kit, which frees its blocks and moves the
// last bytes of each one by one. Those calls cost far more than a word's.

const word = 8

func input() []byte { return load(inputLoadWord, 0, inputLength()) }

func output(data []byte) { outputSet(toBlock(data), uint64(len(data))) }

func fromBlock(block uint64) []byte { return load(loadWord, block, blockLength(block)) }

// load reads on to the end of the last word, and drops the excess.
func load(wordAt func(uint64) uint64, start, length uint64) []byte {
	data := make([]byte, length+word)
	for at := uint64(0); at < length; at += word {
		binary.LittleEndian.PutUint64(data[at:], wordAt(start+at))
	}
	return data[:length]
}

// toBlock needs at least a word of data, because its last store overlaps the one before.
func toBlock(data []byte) (block uint64) {
	block = alloc(uint64(len(data)))
	for next := 0; next < len(data); next += word {
		at := min(next, len(data)-word)
		storeWord(block+uint64(at), binary.LittleEndian.Uint64(data[at:]))
	}
	return block
}

//go:wasmimport extism:host/env input_length
func inputLength() uint64

//go:wasmimport extism:host/env input_load_u64
func inputLoadWord(at uint64) uint64

//go:wasmimport extism:host/env output_set
func outputSet(block, length uint64)

//go:wasmimport extism:host/env alloc
func alloc(length uint64) (block uint64)

//go:wasmimport extism:host/env length_unsafe
func blockLength(block uint64) uint64

//go:wasmimport extism:host/env load_u64
func loadWord(at uint64) uint64

//go:wasmimport extism:host/env store_u64
func storeWord(at, value uint64)
