package scaffold

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func runIn(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOPROXY=off")
	printed, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", command, err, printed)
	}
	return string(printed)
}

// checkOut returns what git keeps of a new project, under an odd name in another module.
func checkOut(t *testing.T, from string) string {
	t.Helper()
	made, parent := t.TempDir(), t.TempDir()
	_, err := New(made, from)
	must(t, err)
	must(t, os.WriteFile(filepath.Join(parent, "go.mod"), []byte("module parent\n"), 0o600))
	dir := filepath.Join(parent, "My Project.v2")
	runIn(t, made, "git", "init")
	runIn(t, made, "git", "add", "-A")
	runIn(t, made, "git", "checkout-index", "--all", "--prefix="+dir+"/")
	return dir
}

func TestEveryProjectHasTestsAndAllThatTheyImport(t *testing.T) {
	t.Parallel()
	for _, from := range Origins() {
		packages := runIn(t, checkOut(t, from), "go", "list", "-deps", "-test", "./...")
		if !strings.Contains(packages, sdkModule+"/sdktest") {
			t.Errorf("a project from %s has no test that uses the kit:\n%s", from, packages)
		}
	}
}

func TestTheTestsOfAProjectPass(t *testing.T) {
	t.Parallel()
	for _, from := range []string{"starter", "pangle/detector"} {
		if printed := runIn(t, checkOut(t, from), "go", "test", "-vet=off", "./..."); !strings.Contains(printed, "ok ") {
			t.Errorf("a project from %s ran no tests:\n%s", from, printed)
		}
	}
}

func TestANetworkIsNamedAfterItsDirectory(t *testing.T) {
	for dir, want := range map[string]string{
		"guestbook": "guestbook", "My Net.v2": "my-net-v2", "_odd__": "odd", "2048": "network-2048", "日本": "network",
		strings.Repeat("a", 31) + " b": strings.Repeat("a", 31),
	} {
		if got := networkName(dir); got != want {
			t.Errorf("%q gives %q, want %q", dir, got, want)
		}
	}
}

func TestARefusalLeavesAllAsItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("README.md", []byte("mine"), 0o600))
	for _, c := range []struct{ dir, from, phrase string }{
		{".", "starter", "is not empty"},
		{"", "starter", "is not empty"},
		{"absent/..", "starter", "is not empty"},
		{"README.md", "starter", "name a new directory"},
		{"new", "", "pangle/scoring"},
		{"new", "pangle/payroll", "pangle/scoring"},
	} {
		if _, err := New(c.dir, c.from); err == nil || !strings.Contains(err.Error(), c.phrase) {
			t.Errorf("%q from %q: got %v, want %q", c.dir, c.from, err, c.phrase)
		}
	}
	if err := (files{"a/b": "", "a/b/c": "", "d": ""}).write("clash"); err == nil {
		t.Error("a file and a directory of one name were both written")
	}
	left, _ := filepath.Glob("*")
	if readme, _ := os.ReadFile("README.md"); len(left) != 1 || string(readme) != "mine" {
		t.Errorf("the directory holds %q, and its README says %.20q", left, readme)
	}
}
