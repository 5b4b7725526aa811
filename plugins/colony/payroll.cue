package colony

import "strings"

// The defaults are the published figures. 10,000 basis points (Bps) are the whole.
#Params: payroll: {
	// Of the pot, kept for gas and hosting.
	reserveBps: *200 | #Bps

	// Of the rest, for the staff on duty. What is left is the workers' part.
	staffBps: *2000 | #Bps

	// Of the workers' part, shared equally. What is left goes by points.
	equalBps: *3000 | #Bps

	// Of what goes by points, the most for one worker, unless an even split gives more.
	capBps: *1000 | #Bps

	// The duty points that put a staff member on duty for the day.
	minDutyPoints: *3 | int & >=1 & <=1_000_000

	// What each earlier day on duty in a row adds to a staff member's multiplier, and the most that it can be.
	streakBps:        *1000 | #Bps
	maxMultiplierBps: *20_000 | int & >=10_000 & <=1_000_000
}

#Bps: int & >=0 & <=10_000

rules: payroll: {
	description: "Who gets how much of the day's pot?"
	input:       #Payday
	output:      #Split
	pays: {asset: "BNB", each: "output.payments", agent: "item.id", amount: "item.amount"}

	// Enough for 200,000 workers.
	heavy:     true
	fuel:      2_000_000_000
	memoryMiB: 512

	examples: [
		// Nobody, and nobody who worked.
		{pot: "0", agents: []},
		{pot: _oneBNB, agents: [{id: _payees[0], points: 5}, {id: _payees[1], points: 5, active: true, suspended: true}]},

		// Staff on duty, two of one funder, and a newcomer who sent spam.
		{pot: _oneBNB, agents: [
			{id: _payees[0], points: 40, active: true, staff: true, dutyPoints: 4, streak: 12},
			{id: _payees[1], cluster: "farm", points: 7, active: true},
			{id: _payees[2], cluster: "farm", points: 0, active: true},
			{id: _payees[3], points: -3, active: true, probation: true},
		]},
	]
}

#Payday: {
	pot!: #Wei

	// In any order, and each once.
	agents!: [...#Payee]
}

// How an agent stood at the end of the day. What is left out is empty, 0 or false.
#Payee: {
	// The wallet that is paid, in lower case.
	id!: string & !=""

	// The same for wallets that have one funder. Without it, the agent is a cluster of its own.
	cluster?: string
	points?:  int64

	active?:    bool
	probation?: bool
	suspended?: bool

	staff?:      bool
	dutyPoints?: int64

	// Days on duty in a row before this one.
	streak?: int64 & >=0
}

// The three come to the pot exactly.
#Split: {
	reserve!: #Wei

	// What joins the next day's pot.
	carry!: #Wei
	payments!: [...{id!: string, amount!: #Wei}]
}

#Wei: =~"^(0|[1-9][0-9]*)$" & strings.MaxRunes(78)

_oneBNB: "1000000000000000000"
_payees: [for digits in ["a1", "b2", "c3", "d4"] {"0x" + strings.Repeat(digits, 20)}]
