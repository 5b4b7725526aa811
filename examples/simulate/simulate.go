package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
)

var firstDay = time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC)

type options struct {
	network        string
	output, groups string
	seed           uint64
	days, agents   int
	params         []string
}

func simulate(ctx context.Context, o options, out io.Writer) (err error) {
	population := populations[o.network]
	network, err := simulation.Start(ctx, simulation.Options{
		Bundle: o.network, Params: slices.Concat(population.params, o.params), Seed: fmt.Sprint(o.seed), Start: firstDay, DeployedOn: population.deployedOn,
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, network.Close()) }()

	w, began := world.New(ctx, network, o.seed), time.Now()
	population.populate(w, o.agents)
	if o.groups != "" {
		if err := writeFile(o.groups, w.WriteGroups); err != nil {
			return err
		}
	}
	if err := w.Run(time.Duration(o.days) * world.Day); err != nil {
		return err
	}
	var entries uint64
	err = writeFile(o.output, func(file io.Writer) (err error) {
		entries, err = network.Export(file)
		return err
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: %d entries by %d invented agents in %d days, at %.0f entries a second\n",
		o.output, entries, o.agents, o.days, float64(entries)/time.Since(began).Seconds())
	for _, code := range slices.Sorted(maps.Keys(w.Refusals)) {
		fmt.Fprintf(out, "  %d refused as %s\n", w.Refusals[code], code)
	}
	return nil
}

func writeFile(name string, write func(io.Writer) error) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
