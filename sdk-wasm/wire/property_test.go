package wire_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/quick"
	"unicode/utf8"

	"github.com/skephost/skep/sdk-wasm/wire"
)

// record has a field of each kind that encoding/json treats the same way.
type record struct {
	S string            `json:"s"`
	B bool              `json:"b"`
	I int16             `json:"i"`
	U uint64            `json:"u"`
	F float64           `json:"f"`
	P *int32            `json:"p"`
	L []string          `json:"l"`
	M map[string]uint32 `json:"m"`
	N struct {
		X, Y int
	} `json:"aKeyOfMoreThanSixteenBytes"`
	R []struct{ A []int8 } `json:"r"`
}

func TestRandomRecordsAgreeWithEncodingJSON(t *testing.T) {
	agree := func(r record) bool {
		var ours, theirs record
		text, err := json.MarshalIndent(r, "", " ")
		return err == nil &&
			wire.Unmarshal(text, &ours) == nil && reflect.DeepEqual(ours, r) &&
			json.Unmarshal(wire.Marshal(r), &theirs) == nil && reflect.DeepEqual(theirs, r)
	}
	if err := quick.Check(agree, &quick.Config{MaxCount: 200, Rand: rand.New(rand.NewSource(1))}); err != nil {
		t.Error(err)
	}
}

// stringify writes each line of its input in canonical form, leaving strings, numbers and order to JavaScript.
const stringify = `
const write = v => Array.isArray(v) ? "[" + v.map(write) + "]"
	: v && typeof v == "object" ? "{" + Object.keys(v).sort().map(k => write(k) + ":" + write(v[k])) + "}"
	: JSON.stringify(v)
for (const line of require("fs").readFileSync(0, "utf8").split("\n")) console.log(write(JSON.parse(line)))`

func TestRandomTreesAgreeWithJavaScript(t *testing.T) {
	if _, err := exec.LookPath("node"); err != nil {
		t.Skip("needs Node.js")
	}
	random := rand.New(rand.NewSource(1))
	inputs := make([]string, 5000)
	for i := range inputs {
		inputs[i] = randomJSON(random, 3)
	}
	node := exec.CommandContext(t.Context(), "node", "-e", stringify)
	node.Stdin = strings.NewReader(strings.Join(inputs, "\n"))
	output, err := node.Output()
	wants := strings.Split(strings.TrimSuffix(string(output), "\n"), "\n")
	if err != nil || len(wants) != len(inputs) {
		t.Fatalf("node wrote %d lines: %v", len(wants), err)
	}
	for i, in := range inputs {
		tree, err := wire.Parse([]byte(in))
		if got := string(wire.AppendValue(nil, tree)); err != nil || got != wants[i] {
			t.Fatalf("%s:\ngot  %s, %v\nwant %s", in, got, err, wants[i])
		}
	}
}

func randomJSON(random *rand.Rand, depth int) string {
	var members []string
	switch kind := random.Intn(4 + 2*min(depth, 1)); kind {
	case 0:
		return randomString(random)
	case 1:
		return fmt.Sprintf("%d.%de%d", random.Intn(2000)-1000, random.Int63()>>random.Intn(64), random.Intn(60)-30)
	case 2:
		return strconv.FormatFloat(math.Float64frombits(random.Uint64()%(0x7ff<<52)), 'e', 20, 64)
	case 3:
		return []string{"true", "false", "null", "-0", "9007199254740991"}[random.Intn(5)]
	case 4:
		for range random.Intn(5) {
			members = append(members, randomJSON(random, depth-1))
		}
		return "[" + strings.Join(members, ", ") + "]"
	}
	for range random.Intn(8) {
		members = append(members, randomString(random)+": "+randomJSON(random, depth-1))
	}
	return "{" + strings.Join(members, ",") + "}"
}

func randomString(random *rand.Rand) string {
	pieces := strings.Fields(`a B 7 <&> eightbit é 語 😀 \" \\ \/ \n \u001F \u007f \u2028 \uD83D \ude00 \udbff \ue000 \uffff`)
	s := `"`
	for range random.Intn(5) {
		s += pieces[random.Intn(len(pieces))]
	}
	return s + `"`
}

// Input on which the two packages are meant to differ.
var (
	surrogate   = regexp.MustCompile(`(?i)\\ud[89a-f]`)
	beyondLimit = regexp.MustCompile(`more than \d+ (deep|digits|characters)|out of range`)
)

func FuzzParse(f *testing.F) {
	for _, c := range slices.Concat(canonicalForms, invalidInputs) {
		f.Add([]byte(c.in))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		tree, err := wire.Parse(data)
		if skipErr := wire.Unmarshal(data, new(wire.Raw)); (skipErr == nil) != (err == nil) {
			t.Fatalf("parsing gives %v, but skipping %v", err, skipErr)
		}
		valid := json.Valid(data) && utf8.Valid(data)
		if err != nil {
			if valid && !beyondLimit.MatchString(err.Error()) {
				t.Fatalf("valid input refused: %v", err)
			}
			return
		}
		if !valid {
			t.Fatal("invalid input accepted")
		}

		canonical := wire.AppendValue(nil, tree)
		if again, err := wire.Parse(canonical); err != nil || !reflect.DeepEqual(again, tree) {
			t.Fatalf("%s reads back as %v, %v", canonical, again, err)
		}
		var before, after any
		if json.Unmarshal(data, &before) != nil || json.Unmarshal(canonical, &after) != nil ||
			!surrogate.Match(data) && !reflect.DeepEqual(before, after) {
			t.Fatalf("encoding/json reads %v, but %v from %s", before, after, canonical)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"s":"a\n","b":true,"i":-1.0,"u":18446744073709551615,"f":1e-7,"p":3,"l":["x",null],"m":{"k":1}}`))
	f.Add([]byte(`{"aKeyOfMoreThanSixteenBytes":{"X":1},"r":[{"A":[1]}],"aKeyOfMoreThanSixteenBytes":{"Y":2},"z":[{}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var direct, viaTree, theirs record
		err := wire.Unmarshal(data, &direct)
		tree, parseErr := wire.Parse(data)
		if err != nil {
			return
		}
		// The host checks a tree against a schema, and the guest must act on that same value.
		if parseErr != nil || wire.Unmarshal(wire.AppendValue(nil, tree), &viaTree) != nil || !reflect.DeepEqual(direct, viaTree) {
			t.Fatalf("read %+v directly, but %+v, %v through a tree", direct, viaTree, parseErr)
		}
		text := wire.Marshal(direct)
		if err := json.Unmarshal(text, &theirs); err != nil || !surrogate.Match(text) && !bytes.Equal(wire.Marshal(theirs), text) {
			t.Fatalf("encoding/json reads %s as %+v, %v", text, theirs, err)
		}
	})
}
