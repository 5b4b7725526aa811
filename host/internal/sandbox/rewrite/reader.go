package rewrite

import (
	"encoding/binary"
	"fmt"
	"unicode/utf8"
)

// A reader consumes the binary format. Its first error sticks: the rest of the
// input is dropped and every later read gives zero.
type reader struct {
	rest []byte
	err  error
}

func newReader(b []byte) *reader { return &reader{rest: b} }

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) failf(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
	r.rest = nil
}

func (r *reader) malformed(what string) { r.failf("malformed module: %s", what) }

func (r *reader) refuse(what string) { r.failf("%s are not allowed", what) }

func (r *reader) take(n uint32) []byte {
	if uint64(n) > uint64(len(r.rest)) {
		r.malformed("unexpected end")
		return nil
	}
	taken := r.rest[:n:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

// fixed reads a little-endian integer of up to eight bytes.
func (r *reader) fixed(size uint32) int64 {
	var b [8]byte
	copy(b[:], r.take(size))
	return int64(binary.LittleEndian.Uint64(b[:]))
}

func (r *reader) uint32() uint32 {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || size > binary.MaxVarintLen32 || value>>32 != 0 {
		r.malformed("bad integer")
		return 0
	}
	r.rest = r.rest[size:]
	return uint32(value)
}

// signed reads a signed LEB128 integer that must fit in so many bits.
func (r *reader) signed(bits int) int64 {
	var value int64
	for shift := 0; shift < bits; shift += 7 {
		b := r.byte()
		if b&0x80 != 0 {
			value |= int64(b&0x7f) << shift
			continue
		}
		last := int64(int8(b<<1) >> 1)
		if sign := last >> (bits - shift - 1); sign != 0 && sign != -1 {
			break
		}
		return value | last<<shift
	}
	r.malformed("bad integer")
	return 0
}

func (r *reader) bytes() []byte { return r.take(r.uint32()) }

func (r *reader) name() string {
	name := r.bytes()
	if !utf8.Valid(name) {
		r.malformed("a name is not UTF-8")
	}
	return string(name)
}

// vector reads a counted list. It allocates only for items that are really
// there, whatever the count claims.
func vector[T any](r *reader, what string, limit uint32, item func(*reader) T) []T {
	count := r.uint32()
	if count > limit {
		r.failf("too many %s: %d, and the limit is %d", what, count, limit)
	}
	var items []T
	for ; count > 0 && r.err == nil; count-- {
		items = append(items, item(r))
	}
	return items
}

// sections visits each section of a binary until one fails.
func sections(wasm []byte, visit func(id byte, r *reader)) error {
	r := newReader(wasm)
	if string(r.take(uint32(len(header)))) != header {
		return fmt.Errorf("not a WebAssembly module: it does not start with %q", header)
	}
	for r.more() {
		id := r.byte()
		content := newReader(r.bytes())
		if r.err != nil {
			break
		}
		if visit(id, content); content.err != nil {
			return content.err
		}
	}
	return r.err
}
