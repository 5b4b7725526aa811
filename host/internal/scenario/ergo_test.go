package scenario_test

import (
	"os"
	"testing"

	"github.com/skephost/skep/host/internal/workshop"
)

func TestErgosScenariosPassAndItsReadmeNamesEach(t *testing.T) {
	t.Parallel()
	const source = repository + "/plugins/ergo"
	ergo := compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) { return shop.Find(t.Context(), "ergo") })
	passes(t, ergo, source+"/rules/policy")
	report := play(t, ergo, source)
	if report.Err() != nil {
		t.Errorf("%v:\n%s", report.Err(), report)
	}
	readme, err := os.ReadFile(source + "/README.md")
	must(t, err)
	for _, played := range report.Scenarios {
		says(t, string(readme), played.Name)
	}
}
