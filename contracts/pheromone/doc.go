// Package pheromone holds Go bindings for the Pheromone network's contracts. "make contracts" generates
// them, and the artefacts in plugins/pheromone/contracts, from the Solidity beside them.
package pheromone
