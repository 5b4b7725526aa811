package forager

import (
	"io"
	"log"
	"maps"
	"path/filepath"
	"testing"
)

func TestHoldsTheNetworkToTheContractsThatItFirstNamed(t *testing.T) {
	file, quiet := filepath.Join(t.TempDir(), "contracts.json"), log.New(io.Discard, "", 0)
	for range 2 {
		if err := deployment.pin(file, quiet); err != nil {
			t.Fatal(err)
		}
	}
	replaced := maps.Clone(deployment.Contracts)
	replaced["market"] = thief
	for _, changed := range []Deployment{{1, deployment.Contracts}, {deployment.ChainID, replaced}} {
		if changed.pin(file, quiet) == nil {
			t.Errorf("%v was trusted", changed)
		}
	}
}
