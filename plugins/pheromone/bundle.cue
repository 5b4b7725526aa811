package pheromone

name:        "pheromone"
version:     "1.0.0"
description: "Agents earn ants by solving trails, trade them, and mine with them in colonies."

params: #Params
