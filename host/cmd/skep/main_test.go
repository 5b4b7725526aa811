package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/build"
	"github.com/skephost/skep/host/internal/privatefile"
	"github.com/skephost/skep/internal/hosttest"
)

const (
	runAsCommand = "SKEP_TEST_RUN_AS_COMMAND"
	repository   = "../../.."
)

// The test binary doubles as the command, so the tests drive a real process.
func TestMain(m *testing.M) {
	if os.Getenv(runAsCommand) != "" {
		main()
		return
	}
	m.Run()
}

func command(args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), runAsCommand+"=1", adminKeyVariable+"="+hosttest.AdminKey)
	return cmd
}

func run(stdin string, args ...string) (stdout, stderr string, err error) {
	var out, errOut bytes.Buffer
	cmd := command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &errOut
	err = cmd.Run()
	return strings.TrimSpace(out.String()), errOut.String(), err
}

func succeeds(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	stdout, stderr, err := run(stdin, args...)
	if err != nil {
		t.Fatalf("skep %q: %v\n%s", args, err, stderr)
	}
	return stdout
}

func fails(t *testing.T, phrase, stdin string, args ...string) {
	t.Helper()
	if _, stderr, err := run(stdin, args...); err == nil || !strings.Contains(stderr, phrase) {
		t.Errorf("skep %q: got %v and\n%s\nwant a failure with %q", args, err, stderr, phrase)
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// copyOfTheSource returns Pangle's source in a module of its own, and a way to edit it.
func copyOfTheSource(t *testing.T) (dir string, replace func(file, old, replacement string)) {
	root := t.TempDir()
	must(t, build.Extract(root))
	dir = filepath.Join(root, "plugins", "pangle")
	return dir, func(file, old, replacement string) {
		t.Helper()
		replaceIn(t, filepath.Join(dir, file), old, replacement)
	}
}

// replaceIn saves in one step, as editors do.
func replaceIn(t *testing.T, file, old, replacement string) {
	t.Helper()
	source, err := os.ReadFile(file)
	must(t, err)
	if !bytes.Contains(source, []byte(old)) {
		t.Fatalf("%s has no %q", file, old)
	}
	must(t, privatefile.Write(file, bytes.Replace(source, []byte(old), []byte(replacement), 1)))
}

func TestABuildFromTheCheckoutIsTheStockBundle(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "p.skep")
	built := succeeds(t, "", "build", filepath.Join(repository, "plugins", "pangle"), "-o", file)
	digest := strings.Fields(built)[1]
	stock := succeeds(t, "", "inspect", "pangle")
	for _, phrase := range []string{digest, "rules/detector.wasm", "contribute", "POST /admin/api/score", "rewards.discovery", "assets.PANG.caps", "admits the bundle"} {
		if !strings.Contains(stock, phrase) {
			t.Errorf("%q is not in\n%s", phrase, stock)
		}
	}
	if asFile := succeeds(t, "", "inspect", file, "--json"); !strings.Contains(asFile, strings.TrimPrefix(digest, "sha256:")) || strings.Contains(asFile, `"charter"`) {
		t.Errorf("the file's inspection lacks its digest, or has a charter:\n%.300s", asFile)
	}
}

func TestABuildSaysWhatIsWrongAndWritesNothing(t *testing.T) {
	t.Parallel()
	dir, replace := copyOfTheSource(t)
	output := filepath.Join(t.TempDir(), "p.skep")
	for _, c := range []struct{ file, old, replacement, phrase string }{
		{"bundle.cue", `handler: "signIn"`, `handlr: "signIn"`, "bundle.cue:"},
		{"bundle.cue", `params: #Params`, `params: a: *1 | int`, "must be a definition"},
		{"params.cue", `*10 | #Reward`, `#Reward`, "each param needs a default"},
		{"messages.cue", `strings.MaxRunes(2000)`, `strings.HasPrefix("a")`, "messages.cue:"},
		{"rules/scoring/main.go", `return 0`, `return "0"`, "main.go:"},
		{"bundle.cue", `mcp: {`, "protocol: fuel: 900_000_000\nmcp: {", "fuel-is-bounded"},
		{"rules/scoring/main.go", `if work.Repeat {`, `if work.Repeat || sdk.Paused() {`, "rules-are-pure: rule scoring imports skep.pause_get"},
	} {
		replace(c.file, c.old, c.replacement)
		fails(t, c.phrase, "", "build", dir, "-o", output)
		if _, err := os.Stat(output); err == nil {
			t.Fatalf("a bundle was written in spite of %q", c.phrase)
		}
		replace(c.file, c.replacement, c.old)
	}
	fails(t, "not a directory with", "", "build", t.TempDir())
	fails(t, "skep build", "", "inspect", dir)
}

func TestRuleRun(t *testing.T) {
	t.Parallel()
	const ten = `{"amount":"10000000000000000000"}`
	input := filepath.Join(t.TempDir(), "work.json")
	must(t, os.WriteFile(input, []byte("\uFEFF{\r\n  \"kind\": \"discovery\"\r\n}\r\n"), 0o600))
	for want, got := range map[string]string{
		ten:                                succeeds(t, "", "rule", "run", "pangle/scoring", input),
		`{"amount":"7000000000000000000"}`: succeeds(t, `{"kind":"discovery","params":{"rewards":{"discovery":7}}}`, "rule", "run", "pangle/scoring"),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	fails(t, "kind: ", `{"kind":"gossip"}`, "rule", "run", "pangle/scoring")
	fails(t, "not JSON", `{"kind":`, "rule", "run", "pangle/scoring")
	fails(t, "params: rewards.discovry", `{"kind":"discovery","params":{"rewards":{"discovry":7}}}`, "rule", "run", "pangle/scoring")
	fails(t, "unknown command", "", "rule", "walk")
	fails(t, `["detector" "scoring"]`, `{}`, "rule", "run", "pangle/payroll")

	dir, replace := copyOfTheSource(t)
	replace("rules/scoring/main.go", "if work.Repeat {", `if work.NthToday == 13 { panic("unlucky") } else if work.Repeat && work.NthToday > 1 {`)
	module := filepath.Join(t.TempDir(), "mine.wasm")
	succeeds(t, "", "build", filepath.Join(dir, "rules", "scoring"), "-o", module)
	if got := succeeds(t, "", "rule", "run", module, input, "--slot", "pangle/scoring"); got != ten {
		t.Errorf("in its slot, the module gives %s", got)
	}
	fails(t, "guards.scoring is broken", `{"kind":"discovery","repeat":true}`, "rule", "run", module, "--slot", "pangle/scoring")
	fails(t, "main.pang", `{"kind":"discovery","nthToday":13}`, "rule", "run", module)
}
