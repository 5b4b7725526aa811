// The detector says whether a receipt shows an anomaly on a subject. It knows no
// size thresholds: an event of the right kind counts, however small.
package main

import (
	"github.com/skephost/skep/plugins/pangle/anomaly"
	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(detect) }
func main() {}

func detect(params *anomaly.Params, claim *slots.Claim) slots.Finding {
	return anomaly.Detect(params, claim)
}
