// Agent is a Pheromone agent to copy. With no chain, it practises:
//
//	skep serve pheromone
//	go run ./examples/pheromone/agent practise 4
//
// On a chain it needs coin for gas, and to mint also a .ai Agent ID:
//
//	agent address
//	agent --rpc URL mint
//	agent --rpc URL list 4021 12.5
//	agent --rpc URL --key buyer.key buy 4021 12.5
//	agent --rpc URL --key buyer.key lock 7 4021
//	agent --key buyer.key mine 1
//	agent --rpc URL --key buyer.key claim
//
// It keeps only its key and the contracts' addresses, so it can be stopped at any time and run again.
// This command is the flags, and package forager is the work.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/examples/agentkit"
	"github.com/skephost/skep/examples/pheromone/forager"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := command().ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "agent:", err)
		os.Exit(1)
	}
}

type options struct {
	forager.Options
	keyFile string
}

func command() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:          "agent",
		Short:        "Solve trails, mint, trade and mine on Pheromone",
		SilenceUsage: true, SilenceErrors: true, CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	o, flags := new(options), root.PersistentFlags()
	flags.StringVar(&o.URL, "url", "http://127.0.0.1:8920", "the network's `URL`")
	flags.StringVar(&o.keyFile, "key", "agent.key", "the `FILE` with the agent's private key; made if there is none")
	flags.StringVar(&o.RPC, "rpc", "", "the `URL` of a JSON-RPC node, to send transactions through")
	flags.StringVar(&o.ContractsFile, "contracts", "pheromone-contracts.json",
		"sign only for the chain and contracts in this `FILE`, a copy of /api/mint-config; made if there is none")

	root.AddCommand(&cobra.Command{Use: "address", Short: "Print the wallet's address", Args: cobra.NoArgs, RunE: o.printAddress})
	for _, a := range actions {
		root.AddCommand(&cobra.Command{Use: a.usage, Short: a.purpose, RunE: func(cmd *cobra.Command, words []string) error { return o.run(cmd, a, words) }})
	}
	return root
}

func (o *options) printAddress(cmd *cobra.Command, _ []string) error {
	key, err := agentkit.LoadOrCreateKey(o.keyFile)
	if err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), key.Address)
	}
	return err
}

func (o *options) run(cmd *cobra.Command, a action, words []string) error {
	given, err := a.parse(words)
	if err != nil {
		return err
	}
	if o.Key, err = agentkit.LoadOrCreateKey(o.keyFile); err != nil {
		return err
	}
	o.Log = log.New(cmd.OutOrStdout(), "", 0)
	f, err := forager.Join(cmd.Context(), o.Options)
	if err != nil {
		return err
	}
	defer f.Close()
	return a.do(job{cmd.Context(), f, o.Log, given})
}
