package scenario_test

import (
	"testing"

	"github.com/skephost/skep/host/internal/workshop"
)

func TestGradiencesScenariosPassAndAreThoseThatItsReadmeNames(t *testing.T) {
	t.Parallel()
	gradience := compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) { return shop.Find(t.Context(), "gradience") })
	passesAsItsReadmeSays(t, gradience, repository+"/plugins/gradience")
}
