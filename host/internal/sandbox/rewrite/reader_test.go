package rewrite

import (
	"bytes"
	"math"
	"testing"
)

func TestSignedIntegers(t *testing.T) {
	for _, test := range []struct {
		encoded string
		bits    int
		want    int64
		ok      bool
	}{
		{"\x3f", 32, 63, true},
		{"\x40", 32, -64, true},
		{"\xff\xff\xff\xff\x7f", 32, -1, true},
		{"\xff\xff\xff\xff\x07", 32, math.MaxInt32, true},
		{"\x80\x80\x80\x80\x78", 32, math.MinInt32, true},
		{"\x80\x80\x80\x80\x08", 32, 0, false},
		{"\x80\x80\x80\x80\x08", 33, 1 << 31, true},
		{"\x80\x80\x80\x80\x80\x00", 32, 0, false},
		{"\x80\x80\x80\x80\x80\x80\x80\x80\x80\x7f", 64, math.MinInt64, true},
		{"\x80\x80\x80\x80\x80\x80\x80\x80\x80\x01", 64, 0, false},
		{"\x80", 32, 0, false},
	} {
		r := newReader([]byte(test.encoded))
		if got := r.signed(test.bits); got != test.want || (r.err == nil) != test.ok {
			t.Errorf("%x in %d bits: got %d and %v", test.encoded, test.bits, got, r.err)
		}
	}
}

// FuzzParse checks that the parser survives garbage, and reads back what it writes.
func FuzzParse(f *testing.F) {
	f.Add([]byte(header))
	f.Add([]byte(header +
		"\x01\x05\x01\x60\x01\x7f\x00" + "\x02\x07\x01\x01a\x01b\x00\x00" + "\x03\x02\x01\x00" +
		"\x04\x04\x01\x70\x00\x01" + "\x05\x03\x01\x00\x01" + "\x06\x06\x01\x7e\x01\x42\x00\x0b" +
		"\x07\x05\x01\x01f\x00\x01" + "\x09\x07\x01\x00\x41\x00\x0b\x01\x01" +
		"\x0a\x12\x01\x10\x01\x01\x7c\x03\x40\x20\x00\x28\x02\x04\x0e\x01\x00\x01\x0b\x0b" +
		"\x0b\x07\x01\x00\x41\x00\x0b\x01x" + "\x00\x0b\x04name\x01\x04\x01\x01\x01f"))
	f.Fuzz(func(t *testing.T, wasm []byte) {
		_, importsErr := Imports(wasm)
		m, err := parse(wasm)
		if err != nil {
			return
		}
		if importsErr != nil {
			t.Errorf("Imports refused a module that parses: %v", importsErr)
		}
		encoded := m.encode()
		again, err := parse(encoded)
		if err != nil {
			t.Fatalf("the parser refuses its own encoding: %v", err)
		}
		if !bytes.Equal(again.encode(), encoded) {
			t.Error("the encoding changed on a second trip")
		}
	})
}
