package sdk

import (
	"bytes"
	"encoding/binary"
	"math/big"
	"math/bits"
	"reflect"
	"strings"
	"unsafe"

	"github.com/skephost/skep/sdk-wasm/internal/host"
)

var stateNames = map[string]bool{}

// claimPrefix reserves the keys of one state declaration.
func claimPrefix(name string) []byte {
	if stateNames[name] {
		panic("sdk: two state declarations are named " + name)
	}
	stateNames[name] = true
	return appendStringKey(nil, name)
}

// newKey starts a key with room for the rest of it.
func newKey(prefix []byte) []byte { return append(host.Alloc(128)[:0], prefix...) }

// keyCodec encodes strings, integers, booleans, amounts and structs of them so
// that the bytes sort as the values do and no key is a prefix of another.
// The type is examined once, when the state is declared.
type keyCodec[K any] []keyPart

type keyPart struct {
	kind   reflect.Kind // Struct stands for an Amount
	offset uintptr
}

func newKeyCodec[K any]() keyCodec[K] { return keyParts(reflect.TypeFor[K](), 0) }

func keyParts(t reflect.Type, offset uintptr) (parts []keyPart) {
	switch kind := t.Kind(); {
	case kind == reflect.String, kind == reflect.Int, kind == reflect.Int64, kind == reflect.Bool, t == reflect.TypeFor[Amount]():
		return []keyPart{{kind, offset}}
	case kind != reflect.Struct:
		panic("sdk: a key is made of string, int, int64, bool and Amount, not " + t.String())
	}
	for i := range t.NumField() {
		parts = append(parts, keyParts(t.Field(i).Type, offset+t.Field(i).Offset)...)
	}
	return parts
}

// describe gives the same text for keys that are encoded alike.
func (c keyCodec[K]) describe() string {
	names := map[reflect.Kind]string{reflect.String: "string", reflect.Int: "int", reflect.Int64: "int", reflect.Bool: "bool", reflect.Struct: "amount"}
	return strings.Join(Each(c, func(part keyPart) string { return names[part.kind] }), ", ")
}

func (c keyCodec[K]) append(key []byte, value *K) []byte {
	return appendKeyParts(key, c, unsafe.Pointer(value))
}

func appendKeyParts(key []byte, parts []keyPart, base unsafe.Pointer) []byte {
	for _, part := range parts {
		switch at := unsafe.Add(base, part.offset); part.kind {
		case reflect.String:
			key = appendStringKey(key, *(*string)(at))
		case reflect.Int:
			key = appendIntKey(key, int64(*(*int)(at)))
		case reflect.Int64:
			key = appendIntKey(key, *(*int64)(at))
		case reflect.Bool:
			key = append(key, *(*byte)(at))
		default:
			key = appendAmountKey(key, *(*Amount)(at))
		}
	}
	return key
}

// A string ends with a 0 byte. The bytes 0 and 1 inside it become 1,1 and 1,2.
func appendStringKey(key []byte, text string) []byte {
	start := len(key)
	if key = append(key, text...); hasByteBelowTwo(key[start:]) {
		key = append(key[:start], strings.ReplaceAll(strings.ReplaceAll(text, "\x01", "\x01\x02"), "\x00", "\x01\x01")...)
	}
	return append(key, 0)
}

func unescapeKey(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\x01\x01", "\x00"), "\x01\x02", "\x01")
}

func hasByteBelowTwo(text []byte) bool {
	const ones = 0x0101010101010101
	for ; len(text) >= 8; text = text[8:] {
		if word := binary.LittleEndian.Uint64(text); (word-2*ones)&^word&(0x80*ones) != 0 {
			return true
		}
	}
	for _, b := range text {
		if b < 2 {
			return true
		}
	}
	return false
}

// An integer is a byte that orders by sign and length, then its significant bytes.
func appendIntKey(key []byte, n int64) []byte {
	length := (bits.Len64(uint64(n^n>>63)) + 7) / 8
	lead := 0x80 + length
	if n < 0 {
		lead = 0x7f - length
	}
	var digits [8]byte
	binary.BigEndian.PutUint64(digits[:], uint64(n))
	return append(append(key, byte(lead)), digits[8-length:]...)
}

// An amount is its length, then its bytes.
func appendAmountKey(key []byte, amount Amount) []byte {
	units := amount.Int()
	if units.Sign() < 0 {
		panic("sdk: a negative amount cannot be part of a key")
	}
	magnitude := units.Bytes()
	return append(appendIntKey(key, int64(len(magnitude))), magnitude...)
}

// parse is the inverse of append.
func (c keyCodec[K]) parse(key []byte) (value K) {
	for _, part := range c {
		switch at := unsafe.Add(unsafe.Pointer(&value), part.offset); part.kind {
		case reflect.String:
			text, rest, _ := bytes.Cut(key, []byte{0})
			*(*string)(at), key = unescapeKey(string(text)), rest
		case reflect.Int:
			*(*int)(at) = int(cutIntKey(&key))
		case reflect.Int64:
			*(*int64)(at) = cutIntKey(&key)
		case reflect.Bool:
			*(*bool)(at), key = key[0] == 1, key[1:]
		default:
			length := cutIntKey(&key)
			*(*Amount)(at), key = Amount{new(big.Int).SetBytes(key[:length])}, key[length:]
		}
	}
	return value
}

func cutIntKey(key *[]byte) (n int64) {
	length := int((*key)[0]) - 0x80
	if length < 0 {
		n, length = -1, -length-1
	}
	for _, digit := range (*key)[1 : 1+length] {
		n = n<<8 | int64(digit)
	}
	*key = (*key)[1+length:]
	return n
}
