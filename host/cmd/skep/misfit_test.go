package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/skephost/skep/host/internal/bundle"
)

func TestAModuleThatDoesNotFitItsSlotIsRefused(t *testing.T) {
	t.Parallel()
	dir, replace := copyOfTheSource(t)
	file := filepath.Join(t.TempDir(), "p.skep")
	succeeds(t, "", "build", dir, "-o", file)
	packed, err := os.ReadFile(file)
	must(t, err)
	b, err := bundle.Open(packed)
	must(t, err)

	const onlyMemory = "\x00asm\x01\x00\x00\x00" + "\x05\x03\x01\x00\x01" + "\x07\x0a\x01\x06memory\x02\x00"
	module := filepath.Join(t.TempDir(), "mine.wasm")
	for phrase, wasm := range map[string][]byte{
		"rule scoring: output.amount: is required by rules.scoring.output, but slots.Finding has no such field": b.Files[bundle.FileRule("detector")],
		"rules-are-pure: rule scoring imports skep.state_get":                                                   b.Files[bundle.FileProtocol],
		`must export the function "skep_call"`:                                                                  []byte(onlyMemory),
	} {
		must(t, os.WriteFile(module, wasm, 0o600))
		fails(t, phrase, `{"kind":"discovery"}`, "rule", "run", module, "--slot", file+"/scoring")
	}

	replace("rules.cue", `kind: "suggestion"}`, `kind: "gossip"}`)
	fails(t, "rules.scoring.examples[7] does not fit rules.scoring.input: kind: must be one of", "", "build", dir, "-o", file)
	replace("params.cue", "synthesis: ", "summary: ")
	fails(t, "rule scoring: params.rewards.synthesis: is read as int64, but there is no such field in params", "", "build", dir, "-o", file)
}
