package gradience

import "strings"

#Address: =~"^0x[0-9a-fA-F]{40}$"
#Seconds: int & >=1 & <=31_536_000
#ID:      strings.MinRunes(1) & strings.MaxRunes(64)

// USDC, such as "0.001".
#USDC: =~"^[0-9]{1,12}(\\.[0-9]{1,6})?$"

// An amount in base units.
#Units: =~"^(0|[1-9][0-9]*)$" & strings.MaxRunes(78)

#Risk: "low" | "medium" | "high"

// The agents that earn.
#Earner: "price-oracle" | "trade-strategy"

#Paging: {
	limit?: int & >=1 & <=500

	// The nextCursor of the page before.
	cursor?: strings.MaxRunes(400)
}
