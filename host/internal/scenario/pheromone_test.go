package scenario_test

import (
	"context"
	"testing"

	"github.com/skephost/skep/host/internal/workshop"
)

const pheromoneSource = repository + "/plugins/pheromone"

var pheromone = compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) {
	return shop.Find(context.Background(), "pheromone")
})

func TestPheromonesRulesPassTheirScenarios(t *testing.T) {
	for _, slot := range []string{"trail", "grader", "mining"} {
		passes(t, pheromone, pheromoneSource+"/rules/"+slot)
	}
}

func TestPheromonesScenariosPassAndAreThoseThatItsReadmeNames(t *testing.T) {
	passesAsItsReadmeSays(t, pheromone, pheromoneSource,
		pheromoneSource+"/protocol/*_test.go", pheromoneSource+"/rules/*/*_test.go",
		repository+"/host/pheromone_*_test.go", repository+"/host/cmd/skep/pheromone_*_test.go")
}
