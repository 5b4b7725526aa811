package main

import "github.com/spf13/cobra"

func historyCommand() *cobra.Command {
	var at hostFlags
	var version uint64
	var output string
	cmd := &cobra.Command{
		Use:   "history NETWORK",
		Short: "Fetch and check a network's bundle and its signed changes",
		Long: `Fetch a network's running bundle and all its changes, check their digests and signatures,
and show what a pending change does. Anyone can: it needs no key.`,
		Example: "  skep history pangle --host https://agents.example -o running.skep\n  skep history pangle --version 3",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			audit, err := at.asAnyone(args[0]).Audit(cmd.Context(), version)
			if err == nil && output != "" {
				err = audit.SaveBundle(output)
			}
			if err != nil {
				return err
			}
			return report(cmd, audit, audit.String())
		},
	}
	at.addTo(cmd)
	cmd.Flags().Uint64Var(&version, "version", 0, "show what the change to this `VERSION` did")
	cmd.Flags().StringVarP(&output, "output", "o", "", "save the running bundle to `FILE`")
	return cmd
}
