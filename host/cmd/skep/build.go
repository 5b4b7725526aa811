package main

import (
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/workshop"
)

func buildCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "build DIR",
		Short: "Build a bundle, or a single rule, from source",
		Long: `Build a .skep bundle from a directory with a bundle.cue, or a .wasm module from
one with a rule's source. A rule.cue has the module tried in its slot first.
The same source and Go version give the same bytes.`,
		Example: "  skep build plugins/pangle\n  skep build plugins/pangle/rules/scoring -o scoring.wasm",
		Args:    cobra.ExactArgs(1),
		RunE: inWorkshop(func(cmd *cobra.Command, shop *workshop.Workshop, args []string) error {
			built, err := shop.Build(cmd.Context(), args[0], output)
			if err != nil {
				return err
			}
			return report(cmd, built, built.String())
		}),
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write (default NAME.skep or NAME.wasm)")
	return cmd
}
