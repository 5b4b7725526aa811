package scenario_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// passesAsItsReadmeSays holds that a bundle's scenarios pass, that its README names each,
// and that whatever else the README names is a Go test in files that match one of the patterns.
func passesAsItsReadmeSays(t *testing.T, on network, dir string, testFiles ...string) {
	report := play(t, on, dir)
	if report.Err() != nil {
		t.Errorf("%v:\n%s", report.Err(), report)
	}
	named := namedInReadme(t, dir)
	for _, played := range report.Scenarios {
		if !named[played.Name] {
			t.Errorf("the README does not name %q", played.Name)
		}
		delete(named, played.Name)
	}
	for _, pattern := range testFiles {
		for _, test := range testsIn(t, pattern) {
			delete(named, "`"+test+"`")
		}
	}
	for name := range named {
		t.Errorf("the README names %q, which is no scenario or test", name)
	}
}

// namedInReadme returns the last column of each table that has one for scenarios.
func namedInReadme(t *testing.T, dir string) map[string]bool {
	readme, err := os.ReadFile(dir + "/README.md")
	must(t, err)
	named := map[string]bool{}
	for _, table := range regexp.MustCompile(`\| Scenarios(?: and tests)? \|\n.*\n((?:\|.*\n)+)`).FindAllStringSubmatch(string(readme), -1) {
		for row := range strings.Lines(table[1]) {
			cells := strings.Split(strings.TrimSuffix(row, " |\n"), " | ")
			for name := range strings.SplitSeq(cells[len(cells)-1], "<br>") {
				named[name] = true
			}
		}
	}
	return named
}

func testsIn(t *testing.T, pattern string) (tests []string) {
	files, err := filepath.Glob(pattern)
	must(t, err)
	for _, file := range files {
		source, err := os.ReadFile(file)
		must(t, err)
		for _, found := range regexp.MustCompile(`(?m)^func (Test\w+)`).FindAllSubmatch(source, -1) {
			tests = append(tests, string(found[1]))
		}
	}
	return tests
}
