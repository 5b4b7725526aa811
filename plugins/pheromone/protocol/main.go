// Pheromone's protocol keeps the books of attempts, ants and mining.
package main

func main() {}
