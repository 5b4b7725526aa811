package scenario_test

import (
	"context"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/workshop"
)

const colonySource = repository + "/plugins/colony"

var colony = compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) {
	return shop.Find(context.Background(), "colony")
})

func TestColonysRulesPassTheirScenarios(t *testing.T) {
	for _, slot := range []string{"points", "reviewers"} {
		passes(t, colony, colonySource+"/rules/"+slot)
	}
}

func TestColonysScenariosPassAndAreThoseThatItsReadmeNames(t *testing.T) {
	report := play(t, colony, colonySource)
	if report.Err() != nil {
		t.Errorf("%v:\n%s", report.Err(), report)
	}
	named := scenariosInColonysReadme(t)
	for _, played := range report.Scenarios {
		if !named[played.Name] {
			t.Errorf("the README does not name %q", played.Name)
		}
		delete(named, played.Name)
	}
	for name := range named {
		t.Errorf("the README names %q, which is no scenario", name)
	}
}

// scenariosInColonysReadme returns the last column of each table that has one for them.
func scenariosInColonysReadme(t *testing.T) map[string]bool {
	readme, err := os.ReadFile(colonySource + "/README.md")
	must(t, err)
	named := map[string]bool{}
	for _, table := range regexp.MustCompile(`\| Scenarios \|\n.*\n((?:\|.*\n)+)`).FindAllStringSubmatch(string(readme), -1) {
		for row := range strings.Lines(table[1]) {
			cells := strings.Split(strings.TrimSuffix(row, " |\n"), " | ")
			for name := range strings.SplitSeq(cells[len(cells)-1], "<br>") {
				named[name] = true
			}
		}
	}
	return named
}
