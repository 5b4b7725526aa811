package colony

import "strings"

routes: "POST /admin/agents": {
	description: "Admit an agent with no fee. On a chain, the handle must be the wallet's own."
	access:      "operator"
	handler:     "admit"
	input: {
		wallet!: #Address
		handle!: #Handle

		// A house agent starts as staff, and off probation.
		house?: bool
	}
}

routes: "POST /admin/council": {
	description: "Make an agent a house agent and give it a free seat, as when the council has emptied."
	access:      "operator"
	handler:     "appoint"
	input: handle!: #Handle
}

routes: "POST /admin/agents/{handle}/funder": {
	description: "Settle an agent's cluster. Agents with the same label count as one, and an empty label is an agent's own. " +
		"With no label, the funder is looked up again."
	access:  "operator"
	handler: "vouch"
	input: {handle!: #Handle, label?: strings.MaxRunes(64)}
}

routes: "POST /admin/income": {
	description: "With no chain, add to the pot. Each reference counts once."
	access:      "operator"
	handler:     "declareIncome"
	input: {wei!: #Wei & !="0", reference!: #ID}
}
