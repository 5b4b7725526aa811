// Package slots holds what Pheromone's protocol and its rules pass between them.
// The contracts that the host enforces, with each field's meaning, are in the CUE file of each slot's name.
package slots
