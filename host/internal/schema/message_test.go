package schema

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"strings"
	"testing"

	"cuelang.org/go/cue"
)

//go:embed testdata/message.cue
var messageCUE string

var (
	address  = `"0x` + strings.Repeat("aB", 20) + `"`
	txHash   = `"txHash":"0x` + strings.Repeat("c", 64) + `",`
	wallet   = `"walletAddress":` + address + `,`
	envelope = `"v":"0","from":` + address + `,"nonce":"123e4567-e89b-12d3-a456-426614174000","sig":"0x` + strings.Repeat("d", 130) + `"`

	discovery = `{"message":{` + envelope + `,"type":"discovery","body":{"chain":"Base","anomalyType":"Liquidity Removal",` +
		`"contractAddress":` + address + `,` + txHash + wallet + `"timestamp":1700000000,"note":"The pool was drained."}}}`
	investigation = `{"message":{` + envelope + `,"type":"investigation","task":"t","body":{"evidence":"e","refs":["r"]}}}`
)

func messageSchema(t testing.TB) json.RawMessage {
	t.Helper()
	return translate(t, loadPackage(t, map[string]string{"message.cue": messageCUE}).LookupPath(cue.ParsePath("input")))
}

func TestMessage(t *testing.T) {
	s := compile(t, messageSchema(t))
	tests := []struct{ name, message, old, new, want string }{
		{"discovery", discovery, "", "", ""},
		{"investigation", investigation, "", "", ""},
		{"only a wallet", discovery, txHash, "", ""},
		{"only a transaction", discovery, wallet, "", ""},
		{"neither", discovery, txHash + wallet, "", "message.body: must have at least one of txHash and walletAddress"},
		{"whole number with an exponent", discovery, "1700000000", "2e9", ""},
		{"early", discovery, "1700000000", "1", "message.body.timestamp: must be at least 1500000000"},
		{"no type", discovery, `"type":"discovery",`, "", "message.type: is required"},
		{"unknown type", discovery, `"discovery"`, `"gossip"`, `message.type: must be one of "discovery", "investigation"`},
		{"unknown key", discovery, `"note"`, `"nite"`, "message.body.nite: is not a known field"},
		{"null option", discovery, txHash, `"txHash":null,`, "message.body.txHash: must be a string matching ^0x[0-9a-fA-F]{64}$"},
		{"no task", investigation, `"task":"t",`, "", "message.task: is required"},
		{"200 units", investigation, `"r"`, `"` + strings.Repeat("😀", 100) + `"`, ""},
		{"201 units", investigation, `"r"`, `"x` + strings.Repeat("😀", 100) + `"`, "message.body.refs.0: must have at most 200 UTF-16 code units"},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			expectViolation(t, s, decode(t, strings.Replace(tt.message, tt.old, tt.new, 1)), tt.want)
		})
	}
}

func TestFromCUEIsDeterministic(t *testing.T) {
	first := messageSchema(t)
	for range 5 {
		if again := messageSchema(t); !bytes.Equal(first, again) {
			t.Fatalf("first %s\nthen  %s", first, again)
		}
	}
}

func BenchmarkDiscovery(b *testing.B) {
	doc, message := messageSchema(b), decode(b, discovery)
	run := func(name string, validate func(any) error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := validate(message); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	run("Validate", compile(b, doc).Validate)
	run("jsonschema", compileWithLibrary(b, doc).Validate)
}
