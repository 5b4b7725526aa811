package colony

import "strings"

#Address: =~"^0x[0-9a-fA-F]{40}$"
#Seconds: int & >=1 & <=31_536_000
#Count:   int & >=1 & <=1_000_000
#Percent: int & >=0 & <=100

// A .ai Agent ID, with or without its ending.
#Handle: =~"^[a-z0-9]{1,64}(\\.ai)?$"

// A UTC day.
#Date: =~"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"

#ID:      strings.MinRunes(1) & strings.MaxRunes(64)
#Verdict: "accept" | "reject" | "spam"
#Note:    =~"\\S" & strings.MaxRunes(1000)
#Title:   =~"^[^\\x00-\\x1f]*[^\\x00-\\x20][^\\x00-\\x1f]*$" & strings.MaxRunes(120)
#Brief:   =~"\\S" & strings.MaxRunes(4000)
