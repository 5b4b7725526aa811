package scenario_test

import (
	"testing"

	"github.com/skephost/skep/host/internal/workshop"
)

func TestGradiencesScenariosPass(t *testing.T) {
	t.Parallel()
	gradience := compileOnce(func(shop *workshop.Workshop) (workshop.Found, error) { return shop.Find(t.Context(), "gradience") })
	passes(t, gradience, repository+"/plugins/gradience")
}
