slot: "pheromone/mining"
