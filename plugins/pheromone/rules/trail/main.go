// The trail rule draws a map from a seed: a terrain first, and then a tour of it that every fair search can find.
// What falls short is drawn again, so the promises of a map are checked and not left to chance.
package main

import (
	"encoding/hex"
	"math/rand/v2"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(drawMap) }
func main() {}

// toursPerTerrain is how many nests are tried before the terrain is blamed.
const toursPerTerrain = 16

func drawMap(p *params, order *slots.Order) slots.Map {
	spec, dice := p.specFor(order), diceFrom(order.Seed)
	for {
		land := drawTerrain(dice, spec)
		scout := newSearch(land)
		for range toursPerTerrain {
			if tour, ok := planTour(scout, spec, dice.IntN(len(land.exits))); ok {
				return slots.Map{
					Terms: slots.Terms{
						Nest:      tour.nest,
						Waypoints: tour.waypoints,
						Forbidden: land.types[:land.forbidden],
						MaxCost:   int64(tour.cost() * (100 + spec.AllowancePercent) / 100),
					},
					Limits:    spec.Limits,
					Fragments: land.fragments(order.Packed),
				}
			}
		}
	}
}

// diceFrom is cryptographic, so that the fragments an agent has read say nothing of the others.
func diceFrom(seed string) *rand.Rand {
	key, _ := hex.DecodeString(seed[len("0x"):]) // the slot's contract has passed it
	return rand.New(rand.NewChaCha8([32]byte(key)))
}
