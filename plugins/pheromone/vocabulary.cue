package pheromone

import "strings"

#Address: =~"^0x[0-9a-fA-F]{40}$"
#Hash:    =~"^0x[0-9a-fA-F]{64}$"
#Seconds: int & >=1 & <=31_536_000
#Count:   int & >=1 & <=1_000_000_000

// An amount in base units.
#Units: =~"^(0|[1-9][0-9]*)$" & strings.MaxRunes(78)

#Node: int & >=0 & <1_000_000

// An ant's id.
#TokenID: int & >=1 & <=_supply

#Colony: int & >=1 & <=9999

_supply: 5555
_seed:   "0x" + strings.Repeat("5eed", 16)

#Paging: {
	limit?: int & >=1 & <=500

	// The nextCursor of the page before.
	cursor?: strings.MaxRunes(400)
}
