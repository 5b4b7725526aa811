package policy

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/cuedoc"
)

func TestASlotsExamplesAreBounded(t *testing.T) {
	const emptyModule = "\x00asm\x01\x00\x00\x00"
	for _, test := range []struct {
		examples, fuel int64
		refusal        string
	}{
		{16, 200_000_000, ""},
		{17, 1, "examples-are-few: rule a has 17 examples"},
		{2, 5_000_000_000, ""},
		{3, 5_000_000_000, "examples-are-few: the examples, each at its slot's fuel, ask for 30000000000"},
	} {
		manifest, err := cuedoc.Manifest.FromCUE("bundle.cue", fmt.Appendf(nil, `
			name: "n", version: "1", description: ""
			rules: {a: {description: "", input: {}, output: {}, heavy: true, fuel: %d, examples: [%s]}, b: a}`,
			test.fuel, strings.Repeat("1,", int(test.examples))))
		if err != nil {
			t.Fatal(err)
		}
		packed, err := bundle.Pack(map[string][]byte{
			bundle.FileManifest: manifest, bundle.FileParams: []byte("{}"), bundle.FileProtocol: []byte(emptyModule),
			bundle.FileRule("a"): []byte(emptyModule), bundle.FileRule("b"): []byte(emptyModule),
		})
		if err != nil {
			t.Fatal(err)
		}
		b, err := bundle.Open(packed)
		if err != nil {
			t.Fatal(err)
		}
		if err := Admit(b); (err == nil) != (test.refusal == "") || err != nil && !strings.Contains(err.Error(), test.refusal) {
			t.Errorf("%+v: got %v", test, err)
		}
	}
}
