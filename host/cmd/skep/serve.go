package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/host"
)

func serveCommand() *cobra.Command {
	var data, listen string
	var flags configFlags
	cmd := &cobra.Command{
		Use:   "serve [NETWORK...]",
		Short: "Serve networks over MCP and HTTP",
		Long: `Serve networks over MCP and HTTP. Each NETWORK is a stock name or a .skep file;
with none, those in the data directory. The first is mounted at /, the others at /NAME/.

The admin key is ` + adminKeyVariable + `, or else one that is made in the data directory.`,
		Example: "  skep serve pangle\n  skep serve pangle --rpc Ethereum=http://127.0.0.1:8545 --rpc \"BNB Chain=http://127.0.0.1:8546\"",
		RunE: func(cmd *cobra.Command, networks []string) error {
			config, err := flags.load()
			if err != nil {
				return err
			}
			config.Data, config.Listen = cmp.Or(data, config.Data), cmp.Or(listen, config.Listen)
			config.AdminKey = adminKeyFromEnvironment()
			server, err := host.Start(cmd.Context(), config, networks...)
			if err != nil {
				return err
			}
			return errors.Join(reportServing(cmd, server, config), server.Wait(cmd.Context()))
		},
	}
	cmd.Flags().StringVar(&data, "data", "", "the `DIR` that holds the data and the keys (default \"data\")")
	cmd.Flags().StringVar(&listen, "listen", "", "the `ADDRESS` to listen on (default \"127.0.0.1:8920\")")
	flags.addTo(cmd)
	return cmd
}

func reportServing(cmd *cobra.Command, server *host.Server, config host.Config) error {
	serving := map[string]any{"listen": server.Addr().String(), "data": config.Data, "networks": server.Networks()}
	return report(cmd, serving, whereToConnect(server, config))
}

func whereToConnect(server *host.Server, config host.Config) string {
	var text strings.Builder
	for _, network := range server.Networks() {
		fmt.Fprintf(&text, "%s %s (sha256:%.12s) is up\n", network.Name, network.Version, network.Bundle)
		fmt.Fprintf(&text, "  MCP        %s/mcp  (Streamable HTTP or SSE)\n", network.URL)
		fmt.Fprintf(&text, "  Web        %s/\n", network.URL)
		if network.Site != "" {
			fmt.Fprintf(&text, "  Site       %s/\n", network.Site)
		}
		fmt.Fprintf(&text, "  Chains     %s\n", cmp.Or(strings.Join(network.Chains, ", "), "none; add one with --rpc CHAIN=URL"))
		fmt.Fprintf(&text, "  Pays on    %s\n", cmp.Or(network.PaysOn, "no chain; skep deploy prints the config for one"))
	}
	adminKey := filepath.Join(config.Data, host.AdminKeyFile)
	if config.AdminKey != "" {
		adminKey = adminKeyVariable
	}
	return text.String() + "The admin key is in " + adminKey + "."
}
