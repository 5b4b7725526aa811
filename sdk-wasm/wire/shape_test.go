package wire

import (
	"reflect"
	"testing"
)

func TestShapeFollowsTheCodec(t *testing.T) {
	type inner struct {
		Small uint8 `json:"small,omitempty"`
	}
	type outer struct {
		inner
		Skipped int                `json:"-"`
		Next    *outer             `json:"next"`
		Absent  *bool              `json:"absent,omitzero"`
		Lists   map[string][]Raw   `json:"lists"`
		Never   struct{ B []byte } `json:"never,omitempty"`
	}
	const want = `{"type":"object","name":"wire.outer","fields":[` +
		`{"key":"small","optional":true,"type":"integer","name":"uint8","bits":8,"unsigned":true},` +
		`{"key":"next","name":"*wire.outer","nullable":true},` +
		`{"key":"absent","optional":true,"type":"boolean","name":"*bool"},` +
		`{"key":"lists","type":"object","name":"map[string][]wire.Raw","elem":{"type":"array","name":"[]wire.Raw","elem":{"name":"wire.Raw"}}},` +
		`{"key":"never","type":"object","name":"struct","fields":[{"key":"B","type":"string","name":"[]uint8"}]}]}`
	if got := string(Marshal(For[outer]().Shape())); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTheShapeOfADeepTypeCanBeReadBack(t *testing.T) {
	deep := reflect.TypeFor[int]()
	for range MaxDepth {
		deep = reflect.StructOf([]reflect.StructField{{Name: "A", Type: deep}})
	}
	var nested [][][][]Shape // as deep as any lies in a module's description
	if err := Unmarshal(Marshal([][][][]Shape{{{{planFor(deep).shape(nil)}}}}), &nested); err != nil {
		t.Error(err)
	}
}
