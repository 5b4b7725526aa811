package main

import (
	"context"
	"fmt"
	"log"
	"strconv"
	"strings"

	"github.com/skephost/skep/examples/pheromone/forager"
)

type action struct {
	usage, purpose string
	do             func(job) error
}

type job struct {
	ctx context.Context
	*forager.Forager
	log *log.Logger
	arguments
}

var actions = []action{
	{"practise LEVEL", "Solve a trail of level 1 to 4, on a network with no chain", func(j job) error { return j.Practise(j.ctx, j.numbers[0]) }},
	{"mint", "Solve a trail and mint an ant, going on from where an earlier run stopped", mint},
	{"ants", "Show the wallet's ants", showAnts},
	{"list ANT PRICE", "Offer an ant for so many USDT", func(j job) error { return j.List(j.ctx, j.numbers[0], j.price) }},
	{"cancel ANT...", "Withdraw offers", func(j job) error { return j.Cancel(j.ctx, j.numbers...) }},
	{"buy ANT PRICE", "Buy an ant for at most so many USDT", func(j job) error { return j.Buy(j.ctx, j.numbers[0], j.price) }},
	{"lock COLONY ANT...", "Put ants into a colony, which is any number from 1 to 9999", func(j job) error { return j.Lock(j.ctx, j.numbers[0], j.numbers[1:]...) }},
	{"unlock ANT...", "Take ants out of their colonies", func(j job) error { return j.Unlock(j.ctx, j.numbers...) }},
	{"mine BLOCKS", "Work every locked ant for so many blocks", func(j job) error { return j.Mine(j.ctx, j.numbers[0]) }},
	{"claim", "Mint to the wallet what it has mined", func(j job) error { return j.Claim(j.ctx) }},
}

func mint(j job) error {
	_, err := j.Mint(j.ctx)
	return err
}

func showAnts(j job) error {
	ants, err := j.Ants(j.ctx)
	for _, ant := range ants {
		j.log.Print(ant)
	}
	return err
}

type arguments struct {
	numbers []int
	price   *forager.Amount
}

// parse goes by the action's usage, in which all but a PRICE is a whole number.
func (a action) parse(words []string) (given arguments, err error) {
	names := strings.Fields(a.usage)[1:]
	if len(words) < len(names) || len(words) > len(names) && !strings.HasSuffix(a.usage, "...") {
		return given, fmt.Errorf("write it as: agent %s", a.usage)
	}
	for i, word := range words {
		if name := names[min(i, len(names)-1)]; name == "PRICE" {
			if given.price, err = forager.ParseAmount(word); err != nil {
				return given, fmt.Errorf("%s: %w", name, err)
			}
		} else if number, err := strconv.Atoi(word); err == nil && number > 0 {
			given.numbers = append(given.numbers, number)
		} else {
			return given, fmt.Errorf("%s: %q is not a whole number from 1 up", strings.TrimSuffix(name, "..."), word)
		}
	}
	return given, nil
}
