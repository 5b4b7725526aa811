package hosttest

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"testing"

	"github.com/skephost/skep/host"
)

// KeyInEnv puts a key in a variable of its own, which tests that run in parallel cannot do with Setenv.
func KeyInEnv(t testing.TB, hex string) host.KeySource {
	t.Helper()
	name := "SKEP_TEST_KEY_" + rand.Text()
	if err := os.Setenv(name, hex); err != nil {
		t.Fatal(err)
	}
	return host.KeySource{Env: name}
}

// Deploy does what skep deploy does, and adds the result to the config. The chain must be mining.
func Deploy(t testing.TB, config *host.Config, bundle string, options host.DeployOptions) *host.SettlementConfig {
	t.Helper()
	d, err := host.PrepareDeployment(t.Context(), *config, bundle, options)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	if err := d.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	network := config.Networks[d.Network]
	network.Settlement = d.Settlement
	config.Networks[d.Network] = network
	return d.Settlement
}

// BackUp copies the data directory between a stop and a start, and returns what puts that copy back.
func (h *Host) BackUp() (restore func()) {
	h.t.Helper()
	h.Stop()
	backup := filepath.Join(h.t.TempDir(), "backup")
	if err := os.CopyFS(backup, os.DirFS(h.Config.Data)); err != nil {
		h.t.Fatal(err)
	}
	h.start()
	return func() {
		h.t.Helper()
		h.Config.Data = backup
		h.Restart()
	}
}
