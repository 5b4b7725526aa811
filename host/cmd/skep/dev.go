package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host"
)

func devCommand() *cobra.Command {
	var listen string
	var flags configFlags
	cmd := &cobra.Command{
		Use:   "dev DIR",
		Short: "Serve a bundle or a rule from source, and reload it on every save",
		Long: `Serve the bundle in DIR, or the rule in DIR in its network, from a data directory that is thrown away
at the end. Each save is built and shipped as a signed change, so state and connections stay.`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			config, err := flags.load()
			if err != nil {
				return err
			}
			config.Listen, config.AdminKey = cmp.Or(listen, config.Listen), adminKeyFromEnvironment()
			workbench, err := host.Develop(cmd.Context(), config, args[0])
			if err != nil {
				return err
			}
			config.Data = workbench.Data
			err = reportServing(cmd, workbench.Server, config)
			return errors.Join(err, workbench.Watch(cmd.Context(), func(reload host.Reload) {
				if reload.Error != "" {
					fmt.Fprintln(cmd.ErrOrStderr(), "skep:", reload.Error)
				}
				_ = report(cmd, reload, reload.String()) // nobody may be reading
			}))
		},
	}
	cmd.Flags().StringVar(&listen, "listen", "", "the `ADDRESS` to listen on (default \"127.0.0.1:8920\")")
	flags.addTo(cmd)
	return cmd
}
