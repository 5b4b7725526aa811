package main

import (
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/remote"
)

func statusCommand() *cobra.Command {
	return onHost(&cobra.Command{
		Use:   "status NETWORK",
		Short: "Show how a running network stands: its version, what is failing, its payments and what it was denied",
	}, func(cmd *cobra.Command, network remote.Network) error {
		status, err := network.Status(cmd.Context())
		if err != nil {
			return err
		}
		return report(cmd, status, status.String())
	})
}
