package evm

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
)

func TestDeclarationsAreReadAsSolidityHasThem(t *testing.T) {
	for text, want := range map[string]string{
		"transfer(address to, uint256 amount)":                              "0xa9059cbb",
		" transfer ( address,uint256 ) returns(bool) ":                      "0xa9059cbb",
		"Transfer(address indexed from, address indexed to, uint256 value)": "0xddf252ad",
		"Transfer(address indexed, address indexed, uint256)":               "0xddf252ad",
		"decimals()": "0x313ce567",
		"registerAgent(string name, string uri, bytes32[] skills)": "0xb149ce03",
		"f(uint a)":            "not a type",
		"f(uint7 a)":           "not a type",
		"f(bytes33 a)":         "not a type",
		"f(address20 a)":       "not a type",
		"f(string[] a)":        "not a type",
		"f(uint8[2] a)":        "not a type",
		"f(string calldata a)": "not a type",
		"f(bool a,)":           "not a type",
		"f((bool,bool) a)":     "no tuple",
		"function f()":         "not of the form",
		"f(bool a, bool a)":    "two fields are named a",
		"f(" + strings.Repeat("bool,", maxFields) + "bool)": "more than 32 fields",
	} {
		got := ""
		if d, err := Parse(text); err != nil {
			got = err.Error()
		} else {
			got = d.Topic()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestAValueThatDoesNotFitItsTypeIsRefused(t *testing.T) {
	for kind, misfits := range map[string][]any{
		"uint8":   {"256", "-1", "0x1", "01", "1.0", json.Number("1e2"), "", true, nil},
		"int24":   {"8388608", "-8388609", "-0"},
		"uint256": {new(big.Int).Lsh(big.NewInt(1), 256).String(), "-1"},
		"address": {"0x12", strings.Repeat("12", 20), "0x" + strings.Repeat("12", 21), json.Number("1")},
		"bytes4":  {"0x123456", "0x1234567890"},
		"bytes":   {"0x1", "text", nil},
		"bool":    {"true", json.Number("1")},
		"string":  {"\xff", json.Number("1")},
		"uint8[]": {"1", []any{"1", "256"}},
	} {
		for _, misfit := range misfits {
			if data, err := MustParse("f(" + kind + " a)").Call(misfit); err == nil {
				t.Errorf("%#v is taken as the %s %x", misfit, kind, data)
			}
		}
	}
}

func drawField(random *rand.Rand) (kind string, draw func() any) {
	bytes := func(n int) []byte {
		drawn := make([]byte, n)
		for i := range drawn {
			drawn[i] = []byte{0, 0xff, byte(random.Uint32())}[random.IntN(3)]
		}
		return drawn
	}
	size := 1 + random.IntN(32)
	switch random.IntN(7) {
	case 0:
		return "address", func() any { return hexutil.Encode(bytes(20)) }
	case 1:
		return "bool", func() any { return random.IntN(2) == 0 }
	case 2:
		return fmt.Sprint("bytes", size), func() any { return hexutil.Encode(bytes(size)) }
	case 3:
		return fmt.Sprint("uint", 8*size), func() any { return new(big.Int).SetBytes(bytes(size)).String() }
	case 4:
		half := new(big.Int).Lsh(big.NewInt(1), uint(8*size-1))
		return fmt.Sprint("int", 8*size), func() any { return new(big.Int).Sub(new(big.Int).SetBytes(bytes(size)), half).String() }
	case 5:
		return "bytes", func() any { return hexutil.Encode(bytes(random.IntN(70))) }
	}
	return "string", func() any { return strings.Repeat("é<", random.IntN(20)) }
}

func TestWhatIsEncodedDecodesToTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var fields []string
		args := []any{}
		for i := range random.IntN(5) {
			kind, draw := drawField(random)
			arg := draw()
			if kind != "bytes" && kind != "string" && random.IntN(3) == 0 {
				kind, arg = kind+"[]", []any{draw(), draw()}[:random.IntN(3)]
			}
			fields, args = append(fields, fmt.Sprint(kind, " f", i)), append(args, arg)
		}
		list := "(" + strings.Join(fields, ",") + ")"
		d := MustParse("F" + list + " returns " + list)
		data, err := d.Call(args...)
		if err != nil {
			t.Fatalf("%s of %v: %v", list, args, err)
		}
		if results, err := d.Results(data[4:]); err != nil || !reflect.DeepEqual(results, args) {
			t.Fatalf("%s of %v comes back as %v, %v", list, args, results, err)
		}
		if digest, err := d.Digest(Domain{"a", "1", 1, "0x" + strings.Repeat("12", 20)}, args...); err != nil || len(digest) != 32 {
			t.Fatalf("%s of %v has the digest %x, %v", list, args, digest, err)
		}
	}
}

func FuzzDeclaration(f *testing.F) {
	f.Add("f(address a, uint8[] b) returns (string, bytes, int24[])", []byte(strings.Repeat("\x00", 96)))
	f.Add("E(string indexed a, bool indexed b, bytes c)", append(make([]byte, 31), 0x20))
	f.Fuzz(func(t *testing.T, text string, data []byte) {
		d, err := Parse(text)
		if err != nil {
			return
		}
		topic := hexutil.Encode(append(data, make([]byte, 32)...)[:32])
		if named, err := d.Indexed([]string{d.Topic(), topic, topic}); err == nil {
			_ = d.AddUnindexed(named, data) // it may fail, but not panic
		}
		results, _ := d.Results(data)
		if decoded, _ := json.Marshal(results); len(decoded) > 100+maxFields*(100+6*len(data)) {
			t.Errorf("%d bytes decode to %d", len(data), len(decoded))
		}
	})
}
