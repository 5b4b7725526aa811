package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/remote"
)

func reconcileCommand() *cobra.Command {
	var dryRun bool
	cmd := onHost(&cobra.Command{
		Use:   "reconcile NETWORK",
		Short: "Resume payments that stopped because the chain is ahead of the journal",
		Long: `Find the transactions that a network's wallets have sent and its journal lacks, as after a restore
or when a key was used by hand. Once you agree, they are taken into the journal: what they paid is
not paid again, and payments go on. First make sure that no other host is running with the same key.`,
	}, func(cmd *cobra.Command, network remote.Network) error {
		found, err := network.Reconcile(cmd.Context(), false)
		if err != nil {
			return err
		} else if dryRun || found.IsEmpty() {
			return report(cmd, found, found.String())
		}
		fmt.Fprintln(cmd.ErrOrStderr(), found)
		if err := confirm(cmd, "Take this into the journal and go on?"); err != nil {
			return err
		}
		if found, err = network.Reconcile(cmd.Context(), true); err != nil {
			return err
		}
		return report(cmd, found, found.Summary())
	})
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "only show what is found")
	addYesFlag(cmd)
	return cmd
}
