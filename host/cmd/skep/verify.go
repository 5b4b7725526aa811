package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/lab"
)

func verifyCommand() *cobra.Command {
	var checkpointFiles []string
	cmd := &cobra.Command{
		Use:   "verify FILE",
		Short: "Check an exported history, and run all of it again",
		Long: `Check an export's hash chain, its signed checkpoints and the signatures of every change, run every
call again, and compare every byte. It names the first entry that differs, and needs no host, chain or key.`,
		Args: cobra.ExactArgs(1),
		RunE: inLab(func(cmd *cobra.Command, l lab.Lab, args []string) (func() error, error) {
			kept, err := export.ReadCheckpoints(checkpointFiles)
			if err != nil {
				return nil, err
			}
			file, err := lab.Open(args[0])
			if err != nil {
				return nil, err
			}
			defer file.Close()
			verified, err := l.Verify(cmd.Context(), file, kept...)
			if err != nil {
				return nil, fmt.Errorf("%s does not verify: %w", args[0], err)
			}
			return func() error { return report(cmd, verified, verified.String()) }, nil
		}),
	}
	cmd.Flags().StringArrayVar(&checkpointFiles, "checkpoint", nil, "also hold it to a checkpoint `FILE` that was fetched from the host; may be repeated")
	return cmd
}
