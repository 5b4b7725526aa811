package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/host/internal/remote"
)

const adminKeyVariable = "SKEP_ADMIN_KEY"

func adminKeyFromEnvironment() string { return strings.TrimSpace(os.Getenv(adminKeyVariable)) }

// onHost completes a command that talks to a running host about one network.
func onHost(cmd *cobra.Command, run func(*cobra.Command, remote.Network) error) *cobra.Command {
	url := cmd.Flags().String("host", "http://127.0.0.1:8920", "the `URL` of the running host")
	data := cmd.Flags().String("data", "data", "the `DIR` with its admin key, unless "+adminKeyVariable+" is set")
	cmd.Args = cobra.ExactArgs(1)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		network := remote.Network{Host: *url, Name: args[0], AdminKey: adminKeyFromEnvironment()}
		if network.AdminKey == "" {
			if network.AdminKey, err = host.AdminKeyIn(*data); err != nil {
				return fmt.Errorf("%w; set %s, or name the host's directory with --data", err, adminKeyVariable)
			}
		}
		return run(cmd, network)
	}
	return cmd
}
