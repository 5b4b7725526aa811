package scenario_test

import (
	"context"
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
	passesAsItsReadmeSays(t, colony, colonySource)
}
