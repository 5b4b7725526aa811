package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestANewNetworkBuildsAndARuleIsTriedInItsSlot(t *testing.T) {
	t.Parallel()
	root := t.TempDir()
	network, file := filepath.Join(root, "My Notes"), filepath.Join(root, "notes.skep")
	if made := succeeds(t, "", "new", network, "--from", "starter", "--json"); !strings.Contains(made, `"network":"my-notes"`) {
		t.Errorf("skep new says %s", made)
	}
	succeeds(t, "", "build", network, "-o", file)
	if inspection := succeeds(t, "", "inspect", file); !strings.Contains(inspection, "my-notes") {
		t.Errorf("the bundle is\n%s", inspection)
	}

	rule, module := filepath.Join(network, "rules", "reward"), filepath.Join(root, "reward.wasm")
	must(t, os.WriteFile(filepath.Join(rule, "rule.cue"), []byte(`slot: "../../../notes.skep/reward"`), 0o600))
	succeeds(t, "", "build", rule, "-o", module)
	if got := succeeds(t, `{"nth":2}`, "rule", "run", module, "--slot", file+"/reward"); got != `{"points":5}` {
		t.Errorf("the rule gives %s", got)
	}

	misfit := filepath.Join(root, "misfit.wasm")
	must(t, os.WriteFile(filepath.Join(root, "rule.cue"), []byte("slot: \"pangle/scoring\"\nwasm: \"reward.wasm\""), 0o600))
	fails(t, "rule scoring: output", "", "build", root, "-o", misfit)
	if _, err := os.Stat(misfit); err == nil {
		t.Error("a module that does not fit its slot was written")
	}
}
