package schemas

// What the CUE files in a project's scenarios/ say, taken together. Helpers are
// hidden fields or definitions. docs/scenarios.md lists the $names that a step's strings may hold.
#Scenarios: scenarios: [string]: #Scenario

// Each runs on a network of its own.
#Scenario: {
	// Laid over the project's.
	params?: {...}
	charter?: {...}

	// In RFC 3339.
	start: *"2030-01-01T00:00:00Z" | =~"^2[0-9]{3}-[0-9]{2}-[0-9]{2}T"

	// Ids and draws follow from it.
	seed: *"" | string

	// Puts the manifest's contracts on a chain, at made-up addresses. Watchers need it, and effects other than posts.
	deployedOn?: string & !=""

	// Those that never call. The others are known by the steps that name them.
	wallets?: [...#StepName]

	steps!: [...#Step]
}

// A step does one thing.
#Step: {
	// A call, by a wallet, "operator" or "anyone", which is the default.
	tool?:           string
	route?:          string // as in the manifest; the input fills its path's parameters
	as?:             #StepName
	idempotencyKey?: string

	// One run of the rule in a slot.
	rule?: string

	input?: _

	// A wallet is signed in whenever it lacks a live token, so this is for testing sign-in itself.
	signIn?: #StepName

	wait?: #Duration

	// By chain. Naming a chain gives the host a node for it.
	facts?: [string]: {
		receipts?: [#CannedHash]: #CannedReceipt | #NoFact
		code?: [#CannedAddress]:  bool | #NoFact
		reads?: [...#CannedRead]

		// The coin that each address holds; who first sent each wallet any.
		balances?: [#CannedAddress]: #BaseUnits | #NoFact
		funders?: [#CannedAddress]:  #CannedAddress | #NoFact

		// The next that are confirmed, in order. A time is in Unix seconds, or a name such as "$now".
		blocks?: [...{number!: int & >=0, time!: int | string, hash?: #CannedHash}]
	}

	// Service → path and query → the body of its response to a GET, as text or as any other JSON
	// value; or "absent", "unreachable", "too_large" or "not_served". Naming a service gives the host a URL for it.
	services?: [string]: [string]: _

	// Asset → account → whole tokens.
	balances?: [string]: [string]: =~"^-?[0-9]+(\\.[0-9]+)?$"

	// All that wait, oldest first.
	effects?: [...{...}]

	// Ends the oldest that matches.
	effect?: {...}
	outcome?: "done" | "reverted" | "unsent"
	fee?:     #BaseUnits // of the coin, that its transaction cost; 0 if left out

	// In place of an outcome, the response to a post.
	status?: int & >=200 & <=599
	body?:   _

	watcher?: string
	events?: [...{name!: string, args!: {...}}]

	// All of the site's, oldest first.
	commits?: [...{...}] | {...}

	// Path → the file's text, or whether it exists.
	site?: [string]: string | bool

	// All the events of the step, and of the timers that fire by its end.
	publishes?: [...{...}] | {...}

	// A part of the reply, or of the refusal.
	want?: _

	// Paths at which it must have nothing. An earlier answer must have had such a field.
	lacks?: [string, ...string]

	// The code of the refusal that must come.
	refused?: string & !=""

	// A part of the cause for which a plugin or a timer must fail.
	fails?: string & !=""

	// Name → a path into the reply, such as "threads.0.id".
	keep?: [#StepName]: string
}

#StepName: =~"^[a-zA-Z][a-zA-Z0-9_]*$"

// Absent, or unavailable for one of these reasons.
#NoFact: =~"^(absent|unconfirmed|unreachable|too_large|not_served)$"

#BaseUnits: =~"^(0|[1-9][0-9]*)$"

#CannedReceipt: {
	block?:     int & >=1 // left out, a new one for each step
	blockHash?: #CannedHash
	blockTime:  *"$now" | int | =~"^\\$"
	failed:     *false | bool
	from?:      #CannedAddress
	to?:        #CannedAddress
	created?:   #CannedAddress
	logs: [...{address!: #CannedAddress, topics!: [...#CannedHash], data: *"0x" | =~"^0x([0-9a-fA-F]{2})*$|\\$"}]
}

#CannedRead: {
	address!: #CannedAddress
	method!:  string // as in "ownerOf(uint256) returns (address)"
	args: [...]
	block?: int & >=1

	// A number is a decimal string.
	results!: [...(string | bool | [...(string | bool)])] | #NoFact
}

#CannedHash:    =~"^0x[0-9a-fA-F]{64}$|^\\$"
#CannedAddress: =~"^0x[0-9a-fA-F]{40}$|^\\$"
