package main

import (
	"errors"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/backup"
	"github.com/skephost/skep/host/internal/remote"
	"github.com/skephost/skep/host/internal/store"
)

func backupCommand() *cobra.Command {
	var at hostFlags
	var output string
	var noKeys bool
	cmd := &cobra.Command{
		Use:   "backup -o FILE",
		Short: "Copy all of a host's data to one file, while it runs",
		Long: `Copy every network of a data directory, as it is at one moment, to one file. A host may be running on it.
The file holds the networks' secrets and, if --data is that host's directory, its keys. Guard it as you do them.`,
		Example: "  skep backup -o monday.backup --data /var/lib/skep",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			write := func(to io.Writer, db *store.DB) error { return backup.Write(to, db, at.data, time.Now()) }
			stream, err := at.stream(cmd, "",
				func() (io.ReadCloser, error) { return store.StreamFrom(cmd.Context(), at.data, write) },
				func(host remote.Network) (io.ReadCloser, error) { return host.Backup(cmd.Context()) })
			if err != nil {
				return err
			}
			keysDir := at.data
			if noKeys {
				keysDir = ""
			}
			summary, err := backup.Save(stream, output, keysDir)
			if err := errors.Join(err, stream.Close()); err != nil {
				return err
			}
			return report(cmd, summary, "Wrote "+output+". "+summary.String())
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "", "the `FILE` to write")
	cmd.Flags().BoolVar(&noKeys, "no-keys", false, "leave out the key files, which you then keep by other means")
	_ = cmd.MarkFlagRequired("output") // it fails only for a flag that does not exist
	at.addTo(cmd)
	return cmd
}

func restoreCommand() *cobra.Command {
	var data string
	cmd := &cobra.Command{
		Use:     "restore FILE",
		Short:   "Make a data directory of a backup",
		Example: "  skep restore monday.backup --data /var/lib/skep",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			file, err := os.Open(args[0])
			if err != nil {
				return err
			}
			defer file.Close()
			summary, err := backup.Restore(file, data, slog.Default())
			if err != nil {
				return err
			}
			return report(cmd, summary, "Restored "+args[0]+" to "+data+". "+summary.String()+
				"\nStop the old host before you serve this. A network that pays on a chain may then ask for skep reconcile.")
		},
	}
	cmd.Flags().StringVar(&data, "data", "data", "the `DIR` to make, which must hold no data")
	return cmd
}
