package main

import (
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/workshop"
)

func inspectCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "inspect NETWORK|FILE",
		Short: "Show what a bundle is and asks for, without running it",
		Long: `Show a stock bundle or a .skep file: its digest, modules and their imports, tools,
routes and params. --json adds the schemas. It fails if the host would not admit the bundle.`,
		Example: "  skep inspect pangle",
		Args:    cobra.ExactArgs(1),
		RunE: inWorkshop(func(cmd *cobra.Command, shop *workshop.Workshop, args []string) error {
			inspection, err := shop.Inspect(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			if err := report(cmd, inspection, inspection.String()); err != nil || len(inspection.Broken) == 0 {
				return err
			}
			return inspection.Broken
		}),
	}
}
