package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/workshop"
)

func ruleCommand() *cobra.Command {
	var slot string
	var showFuel bool
	run := &cobra.Command{
		Use:   "run NETWORK/SLOT|FILE.wasm [INPUT.json]",
		Short: "Run a rule once in the sandbox and print its output",
		Long: `Run a rule once on JSON from a file or stdin, and print its output as JSON.
NETWORK is a stock name or a .skep file. A "params" object in the input is laid
over the network's defaults; a .wasm file with no --slot gets only those params.`,
		Example: `  echo '{"kind":"discovery"}' | skep rule run pangle/scoring
  echo '{"kind":"discovery","params":{"rewards":{"discovery":7}}}' | skep rule run pangle/scoring
  skep rule run scoring.wasm --slot pangle/scoring work.json`,
		Args: cobra.RangeArgs(1, 2),
		RunE: inWorkshop(func(cmd *cobra.Command, shop *workshop.Workshop, args []string) error {
			input, err := readInput(cmd, args[1:])
			if err != nil {
				return err
			}
			wasmFile := args[0]
			if !strings.HasSuffix(wasmFile, ".wasm") {
				slot, wasmFile = args[0], ""
			}
			result, err := shop.RunRule(cmd.Context(), slot, wasmFile, input)
			if err != nil {
				return err
			}
			fmt.Fprint(cmd.ErrOrStderr(), result.Printed)
			if showFuel {
				fmt.Fprintln(cmd.ErrOrStderr(), result.Fuel, "fuel")
			}
			return report(cmd, result.Output, string(result.Output))
		}),
	}
	run.Flags().StringVar(&slot, "slot", "", "hold a .wasm file to the contract, limits, guard and params of `NETWORK/SLOT`")
	run.Flags().BoolVar(&showFuel, "fuel", false, "print the fuel used to stderr")
	return group("rule", "Work with rule modules", run)
}

func readInput(cmd *cobra.Command, file []string) ([]byte, error) {
	if len(file) == 0 || file[0] == "-" {
		return bundle.Read(cmd.InOrStdin(), "the input")
	}
	return bundle.ReadFile(file[0])
}
