package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"cuelang.org/go/cue/format"
	cuejson "cuelang.org/go/encoding/json"
	"github.com/spf13/cobra"

	"github.com/skephost/skep/host"
)

func deployCommand() *cobra.Command {
	var flags configFlags
	var options host.DeployOptions
	cmd := &cobra.Command{
		Use:   "deploy NETWORK [CONTRACT...]",
		Short: "Deploy a bundle's contracts, and print the config that uses them",
		Long: `Deploy the contracts that a bundle declares, or those named, and print the config that uses them.
NETWORK is a stock name or a .skep file. What --config has an address for is not deployed again.

The key pays for the gas, and is the one that the host will pay with. A keystore's password is
` + keyPasswordVariable + `, or else is asked for.`,
		Example: "  skep deploy pangle --rpc PulseChain=URL --key payer.json > pangle.cue\n  skep serve pangle --rpc PulseChain=URL --config pangle.cue",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			config, err := flags.load()
			if err != nil {
				return err
			}
			options.Contracts = args[1:]
			d, err := host.PrepareDeployment(cmd.Context(), config, args[0], options)
			if err != nil {
				return err
			}
			defer d.Close()
			if len(d.Missing) > 0 {
				question := fmt.Sprintf("Deploy %s on %s (chain %d) from %s?", strings.Join(d.Missing, ", "), d.Settlement.Chain, d.ChainID, d.Sender)
				if err := confirm(cmd, question); err != nil {
					return err
				}
			}
			// What was deployed before a failure is printed too, so that a second run can go on from it.
			if err = d.Run(cmd.Context()); err != nil && len(d.Settlement.Contracts) == 0 {
				return err
			}
			return errors.Join(err, printSettlement(cmd, d))
		},
	}
	flags.addTo(cmd)
	cmd.Flags().StringVar(&options.Chain, "chain", "", "the `CHAIN` to deploy on, if there are several")
	cmd.Flags().StringVar(&options.Key.Keystore, "key", "", "a go-ethereum keystore `FILE`")
	cmd.Flags().StringVar(&options.Key.Env, "key-env", "", "the environment `VARIABLE` that holds a key in hex")
	cmd.MarkFlagsMutuallyExclusive("key", "key-env")
	addYesFlag(cmd)
	return cmd
}

func printSettlement(cmd *cobra.Command, d *host.Deployment) error {
	settlement, err := json.MarshalIndent(d.Settlement, "", "\t")
	if err != nil {
		return err
	}
	expression, err := cuejson.Extract("", settlement)
	if err != nil {
		return err
	}
	body, err := format.Node(expression, format.Simplify())
	if err != nil {
		return err
	}
	config := map[string]any{"networks": map[string]any{d.Network: map[string]any{"settlement": d.Settlement}}}
	return report(cmd, config, fmt.Sprintf("networks: %q: settlement: %s", d.Network, body))
}
