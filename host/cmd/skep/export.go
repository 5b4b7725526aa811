package main

import (
	"errors"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/remote"
)

func exportCommand() *cobra.Command {
	var at hostFlags
	var options export.Options
	var output string
	var asLines bool
	cmd := &cobra.Command{
		Use:   "export NETWORK -o FILE",
		Short: "Write a network's history to one file, for verify and replay",
		Long: `Write a network's whole history, with its bundles, to one compressed file, and say what private matter that holds.
It reads the data directory, unless a host is running on it or is named.`,
		Example: "  skep export pangle -o pangle.export\n  skep export pangle --jsonl -o pangle.jsonl --data backup",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options.Now = time.Now()
			stream, err := at.stream(cmd, args[0],
				func() (io.ReadCloser, error) { return export.FromDirectory(cmd.Context(), at.data, args[0], options) },
				func(network remote.Network) (io.ReadCloser, error) { return network.Export(cmd.Context(), options) })
			if err != nil {
				return err
			}
			header, err := export.Save(stream, output, asLines)
			if err := errors.Join(err, stream.Close()); err != nil {
				return err
			}
			return report(cmd, header, header.String())
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write")
	cmd.Flags().BoolVar(&asLines, "jsonl", false, "write a line of JSON for each entry, for DuckDB or pandas")
	cmd.Flags().BoolVar(&options.Secrets, "secrets", false, "go on past what the bundle says is still secret")
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that does not exist
	at.addTo(cmd)
	return cmd
}
