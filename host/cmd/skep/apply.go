package main

import (
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/change"
)

func applyCommand() *cobra.Command {
	var at hostFlags
	cmd := &cobra.Command{
		Use:   "apply CHANGE",
		Short: "Hand a signed change to the running host",
		Long:  "Hand a signed change to the running host. It takes effect once the charter's timelock has passed, with no restart.",
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := change.ReadFile(args[0])
			if err != nil {
				return err
			}
			network, err := at.asOperator(file.Change.Network)
			if err != nil {
				return err
			}
			applied, err := network.Apply(cmd.Context(), *file)
			if err != nil {
				return err
			}
			return report(cmd, applied, applied.String())
		},
	}
	at.addTo(cmd)
	return cmd
}
