package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host"
)

func cancelCommand() *cobra.Command {
	var at hostFlags
	var signer signerFlags
	cmd := &cobra.Command{
		Use:   "cancel NETWORK",
		Short: "Stop the pending change for good",
		Long: `Stop the pending change for good, and undo what it has migrated. It takes the word of any one
signer, by default the data directory's ` + host.OperatorKeyFile + `, and no admin key.`,
		Example: "  skep cancel pangle --key bob.key --host https://agents.example",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			network := at.asAnyone(args[0])
			pending, err := network.Pending(cmd.Context())
			if err != nil {
				return err
			} else if signer.statement {
				return printStatement(cmd, pending.Cancellation())
			} else if signer == (signerFlags{}) {
				signer.key = filepath.Join(at.data, host.OperatorKeyFile)
			}
			signature, err := signer.sign(pending.Cancellation())
			if err == nil {
				err = network.Cancel(cmd.Context(), signature)
			}
			if err != nil {
				return err
			}
			return report(cmd, map[string]string{"cancelled": pending.Digest()},
				fmt.Sprintf("The change to version %d, sha256:%.12s, is cancelled.", pending.Number, pending.Digest()))
		},
	}
	at.addTo(cmd)
	signer.addTo(cmd)
	return cmd
}
