package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host/internal/scaffold"
)

func newCommand() *cobra.Command {
	var from string
	cmd := &cobra.Command{
		Use:   "new DIR --from NETWORK[/SLOT]",
		Short: "Start a project: one rule, a copy of a bundle, or a new network",
		Long: `Make a Go project in DIR, which must be new or empty. It has passing tests and its
own copy of the SDK, so it builds anywhere and offline.`,
		Example: "  skep new myscoring --from pangle/scoring\n  skep new mypangle --from pangle\n  skep new guestbook --from starter",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			project, err := scaffold.New(args[0], from)
			if err != nil {
				return err
			}
			return report(cmd, project, project.String())
		},
	}
	cmd.Flags().StringVar(&from, "from", "", "the `SOURCE` to copy: "+strings.Join(scaffold.Origins(), ", "))
	return cmd
}
