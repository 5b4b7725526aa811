package host_test

import (
	"testing"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/hosttest"
)

func TestDevelopNeedsNoNetworksInItsConfig(t *testing.T) {
	t.Parallel()
	config := hosttest.Config(t)
	config.Networks = nil
	workbench, err := host.Develop(t.Context(), config, "testdata/library")
	must(t, err)
	if name := workbench.Networks()[0].Name; name != "probe" {
		t.Errorf("it serves %q", name)
	}
	must(t, workbench.Close())
}
