// Package wire is the JSON codec that guests and the host share.
//
// It exists because encoding/json is slow and large in WebAssembly, and because
// signatures need the very bytes that JavaScript's JSON.stringify would write.
// Each type is examined once, by [For]; after that, values are read and written
// through field offsets.
//
// # Types
//
//	bool, integers, float64   as in JavaScript; NaN and infinities are written as null
//	string kinds              strings, except that a type named Number is a number
//	[]byte                    a base64 string, except that [Raw] and json.RawMessage are JSON text
//	other slices              arrays; nil is []
//	maps with string keys     objects, sorted by UTF-16 unit; nil is {}
//	structs                   objects, in declaration order
//	pointers                  what they point to; nil is null
//	any                       read as by [Parse], written as by [AppendValue]
//	text types                strings, through AppendText and UnmarshalText
//
// A field's json tag gives its key, or "-", and the options omitempty and omitzero,
// all as in encoding/json. Embedded structs are flattened, and an outer field
// shadows an inner one. MarshalJSON and UnmarshalJSON are never called.
//
// # Reading
//
// Keys are case-sensitive. Unknown keys are skipped, but their values must be valid.
// A struct keeps the fields that the text lacks, so it can be filled with defaults
// first; slices and maps are replaced. Null gives the zero value. Of duplicate keys
// the last wins: the field is zeroed and read again, never merged.
//
// An escaped surrogate without its pair is held as WTF-8 and written back as it came.
// Any other invalid UTF-8 is an error on input and becomes U+FFFD on output.
//
// Decoded strings, Numbers and Raws alias the input, which must not change afterwards.
package wire

import (
	"bytes"
	"reflect"
	"unsafe"
)

// MaxDepth is how deeply arrays and objects may nest in input.
const MaxDepth = 64

// Raw is a JSON value left as text. Decoding checks it and aliases the input; null gives nil.
// Encoding copies it unchecked; an empty Raw is null.
type Raw []byte

// MarshalJSON lets encoding/json treat a Raw as this package does.
func (r Raw) MarshalJSON() ([]byte, error) { return appendRaw(nil, r), nil }

// UnmarshalJSON lets encoding/json treat a Raw as this package does, but keeps a copy.
func (r *Raw) UnmarshalJSON(data []byte) error { return Unmarshal(bytes.Clone(data), r) }

// Number is a number in canonical text: a plain integer keeps its digits, and anything
// else reads as JavaScript would write the nearest double. An empty Number is written
// as 0, and one that [Parse] would refuse as null.
type Number string

// MarshalJSON lets encoding/json write a Number as this package does.
func (n Number) MarshalJSON() ([]byte, error) { return appendNumber(nil, string(n)), nil }

// UnmarshalJSON lets encoding/json read a Number as this package does.
func (n *Number) UnmarshalJSON(data []byte) error { return Unmarshal(bytes.Clone(data), n) }

// Codec reads and writes values of type T. Get one from [For]; it is safe for concurrent use.
type Codec[T any] struct{ plan *plan }

// For returns the codec for T, and panics if T holds a type that has no JSON form.
// Guests call it at init, so that the work is already done in their memory snapshot.
func For[T any]() Codec[T] { return Codec[T]{planFor(reflect.TypeFor[T]())} }

// Append appends the JSON text of *v to dst. It panics if *v contains itself,
// if an AppendText method fails, or if an any holds an unsupported type.
func (c Codec[T]) Append(dst []byte, v *T) []byte {
	return c.plan.encode(dst, unsafe.Pointer(v), 0)
}

// Decode reads data, which must be exactly one JSON value, into *v.
// A failure is an [*Error], and may leave *v partly filled.
func (c Codec[T]) Decode(data []byte, v *T) error {
	d := newDecoder(data)
	return d.finish(d.value(c.plan, unsafe.Pointer(v)))
}

// Marshal returns the JSON text of v. See [Codec.Append].
func Marshal[T any](v T) []byte { return For[T]().Append(make([]byte, 0, 128), &v) }

// Unmarshal reads data into *v. See [Codec.Decode].
func Unmarshal[T any](data []byte, v *T) error { return For[T]().Decode(data, v) }
