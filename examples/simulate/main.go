// Simulate writes the history of an invented population on a real network, for skep verify and skep replay.
//
//	go run ./examples/simulate pangle -o history.export --groups groups.csv
//
// The same flags give the same file. To add a network, write a [world.Population] and list it in populations.
package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"

	"github.com/spf13/cobra"

	"github.com/skephost/skep/examples/simulate/colony"
	"github.com/skephost/skep/examples/simulate/ergo"
	"github.com/skephost/skep/examples/simulate/gradience"
	"github.com/skephost/skep/examples/simulate/pangle"
	"github.com/skephost/skep/examples/simulate/pheromone"
	"github.com/skephost/skep/examples/simulate/world"
)

var populations = map[string]struct {
	populate     world.Population
	fewestAgents int
	deployedOn   string   // the chain of the network's contracts, if the population needs them
	params       []string // that it needs, as KEY=VALUE
}{
	"colony":    {colony.Populate, 20, colony.ChainName, nil},
	"ergo":      {ergo.Populate, 4, "", ergo.Params},
	"gradience": {gradience.Populate, 6, gradience.ChainName, gradience.Params},
	"pangle":    {pangle.Populate, 5, "", nil},
	"pheromone": {pheromone.Populate, 4, pheromone.ChainName, nil},
}

const mostDays = 3650

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := command().ExecuteContext(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "simulate:", err)
		os.Exit(1)
	}
}

func command() *cobra.Command {
	var o options
	cmd := &cobra.Command{
		Use:          "simulate NETWORK -o FILE",
		Short:        "Write the history of an invented population, for skep replay",
		Example:      "  go run ./examples/simulate pangle -o history.export --groups groups.csv",
		SilenceUsage: true, SilenceErrors: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			switch {
			case len(args) != 1 || populations[args[0]].populate == nil:
				return fmt.Errorf("name one network that has a population: %q", slices.Sorted(maps.Keys(populations)))
			case o.output == "":
				return errors.New("name the file to write, as -o FILE")
			case o.output == o.groups:
				return errors.New("give -o and --groups a file each")
			case o.days < 1 || o.days > mostDays:
				return fmt.Errorf("--days takes 1 to %d", mostDays)
			case o.agents < populations[args[0]].fewestAgents:
				return fmt.Errorf("--agents takes %d or more, so that each group has some", populations[args[0]].fewestAgents)
			}
			o.network = args[0]
			return simulate(cmd.Context(), o, cmd.OutOrStdout())
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&o.output, "output", "o", "", "write the history to `FILE`")
	flags.StringVar(&o.groups, "groups", "", "write each wallet's group to a CSV `FILE`")
	flags.Uint64Var(&o.seed, "seed", 1, "all that happens follows from this `N`")
	flags.IntVar(&o.days, "days", 14, "run for `N` days of virtual time")
	flags.IntVar(&o.agents, "agents", 20, "enrol `N` wallets")
	flags.StringArrayVar(&o.params, "set", nil, "set a param, as `KEY=VALUE`; may be repeated")
	return cmd
}
