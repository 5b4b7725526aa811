package scenario_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/workshop"
)

func TestPanglesScenariosPass(t *testing.T) {
	for _, dir := range []string{"", "/rules/scoring", "/rules/detector"} {
		passes(t, pangle, repository+"/plugins/pangle"+dir)
	}
}

func TestTheExampleOfTheDocsPassesAndFailsAsShown(t *testing.T) {
	page, err := os.ReadFile(repository + "/docs/scenarios.md")
	must(t, err)
	block := func(language string) string {
		return string(regexp.MustCompile("(?s)```" + language + "\n(.*?)\n```").FindSubmatch(page)[1])
	}
	passes(t, pangle, project(t, block("cue")))
	if got := output(t, pangle, strings.Replace(block("cue"), `alice: "7"`, `alice: "10"`, 1)); got != block("text") {
		t.Errorf("got\n%s\nwant\n%s", got, block("text"))
	}
}

func TestTheScenariosOfColonysChecksPass(t *testing.T) {
	t.Parallel()
	colony := compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) { return shop.Find(t.Context(), "colony") })
	passes(t, colony, repository+"/plugins/colony/rules/checks")
}
