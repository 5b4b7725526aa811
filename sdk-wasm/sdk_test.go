//go:build !wasm

package sdk

import (
	"bytes"
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

type mixedKey struct {
	Text   string
	Number int64
	Inner  struct {
		Flag   bool
		Amount Amount
		Count  int
	}
}

func drawKey(random *rand.Rand) (k mixedKey) {
	k.Text = strings.Repeat("é", random.IntN(2)*(3+random.IntN(2)))
	for range random.IntN(3) {
		k.Text += string(rune(random.IntN(4)))
	}
	k.Number = []int64{math.MinInt64, -257, -256, -1, 0, 1, 255, 256, math.MaxInt64, int64(random.Uint64()) >> random.IntN(64)}[random.IntN(10)]
	k.Inner.Flag, k.Inner.Amount = random.IntN(2) == 0, Tokens(random.Int64N(3), random.IntN(40))
	k.Inner.Count = random.IntN(600) - 300
	return k
}

func compareKeys(a, b mixedKey) int {
	rank := map[bool]int{true: 1}
	return cmp.Or(
		cmp.Compare(a.Text, b.Text), cmp.Compare(a.Number, b.Number),
		rank[a.Inner.Flag]-rank[b.Inner.Flag], a.Inner.Amount.Cmp(b.Inner.Amount), cmp.Compare(a.Inner.Count, b.Inner.Count),
	)
}

func TestKeysSortAsTheirValuesAndNoneIsAPrefixOfAnother(t *testing.T) {
	random, codec := rand.New(rand.NewPCG(1, 2)), newKeyCodec[mixedKey]()
	for range 50_000 {
		a, b := drawKey(random), drawKey(random)
		want := compareKeys(a, b)
		x, y := codec.append(nil, &a), codec.append(nil, &b)
		if bytes.Compare(x, y) != want || want != 0 && bytes.HasPrefix(x, y) {
			t.Fatalf("%+v and %+v are the keys %x and %x", a, b, x, y)
		}
	}
}

func TestParsingAKeyUndoesItsEncoding(t *testing.T) {
	random, codec := rand.New(rand.NewPCG(5, 6)), newKeyCodec[mixedKey]()
	for range 20_000 {
		key := drawKey(random)
		if got := codec.parse(codec.append(nil, &key)); compareKeys(got, key) != 0 {
			t.Fatalf("%+v comes back as %+v", key, got)
		}
	}
}

func TestAmountsAreExact(t *testing.T) {
	for units, tokens := range map[string]string{
		"0": "0", "1": "0.000000000000000001", "-2500000000000000000": "-2.5", "100000000000000000000": "100",
		"18446744073709551615": "18.446744073709551615", "18446744073709551616": "18.446744073709551616", // either side of 64 bits
	} {
		var amount Amount
		if err := amount.UnmarshalText([]byte(units)); err != nil || amount.String() != units || amount.InTokens(18) != tokens {
			t.Errorf("%s reads as %s, or %s tokens: %v", units, amount, amount.InTokens(18), err)
		}
	}
	for _, text := range []string{"", "1.5", "1e18", "0x10"} {
		if new(Amount).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q passes for an amount", text)
		}
	}
	source := big.NewInt(100)
	amount := Units(source)
	source.SetInt64(1)
	amount.Int().SetInt64(2)
	if amount.InTokens(0) != "100" {
		t.Errorf("an amount changed to %s", amount)
	}
}

func TestAnAddressSurvivesItsDecimalForm(t *testing.T) {
	address := Address("0x00000000000000000000000000000000000000ff")
	if address.Decimal() != "255" || AddressOfDecimal("255") != address {
		t.Errorf("%s is %s", address, address.Decimal())
	}
	for _, text := range []string{"", "-1", "0xff", strings.Repeat("9", 49)} {
		if got := AddressOfDecimal(text); got != "" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func FuzzParseTokens(f *testing.F) {
	for _, text := range []string{"0", "12.5", "0.000001", "0.0000001", "1.", ".5", "-1", "+1", "1e3", "1_0", " 1", "1.2.3", ""} {
		f.Add(text)
	}
	plain := regexp.MustCompile(`^[0-9]{1,72}(\.[0-9]{1,6})?$`)
	f.Fuzz(func(t *testing.T, text string) {
		amount, ok := ParseTokens(text, 6)
		if ok != plain.MatchString(text) {
			t.Fatalf("%q is ok: %v", text, ok)
		} else if !ok {
			return
		}
		if want, _ := new(big.Rat).SetString(text); want.Cmp(new(big.Rat).SetFrac(amount.Int(), big.NewInt(1e6))) != 0 {
			t.Fatalf("%q is %s units", text, amount)
		}
	})
}
