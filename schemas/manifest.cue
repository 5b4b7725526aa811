package schemas

// What a bundle's CUE files say, taken together. A field marked "schema" holds
// CUE constraints, which `skep build` turns into JSON Schema; the rest must be concrete.
#Manifest: {
	name!:        #Name
	version!:     string & !=""
	description!: string

	// Schema of the numbers that an operator tunes: a definition, with a default for each.
	params: {...}

	// Values that the modules need as well, given to them with the params.
	constants: {...}

	// What the network's history holds that not everyone may see. An export lists it.
	private: [...string]

	protocol: #Limits

	// Numbers the way in which the protocol stores its state. A network that has another must be migrated from it.
	layout: *1 | int & >=1 & <=1_000_000

	// One pure module for each slot, built from rules/SLOT.
	rules: [#Identifier]: {
		#Limits
		description!: string
		input!:       _ // schema
		output!:      _ // schema

		// A heavy rule is run off the writer, so that it holds up no other call.
		heavy: *false | bool

		// Inputs on which a module is tried before it may fill the slot.
		examples: [...]

		// For a rule that decides amounts, where they are, so that a rescore can say who gains. Each is
		// a dotted path from "input", "output" or, if `each` leads to a list, from "item". Amounts are in base units.
		pays?: {
			asset!:  string
			each?:   #RunPath
			agent!:  #RunPath
			amount!: #RunPath
		}
	}

	signIn?: {
		// The text that a wallet signs. It must hold {address}, {audience},
		// {nonce}, {issuedAt} and {expiresAt}.
		statement!: string

		// A wallet has all of these, unless the protocol grants it fewer.
		scopes: [...string]

		// The command that admits or refuses the wallet. The fields of its reply are added to the token's.
		handler!:        #Handler
		lifetimeSeconds: *1800 | int & >=60
	}

	mcp: {
		name:          *"skep" | string
		version:       *"0" | string
		instructions?: string
	}

	tools: [#Identifier]: {
		#Endpoint
		access: *"wallet" | "public"
	}

	// Keyed by method and path, as in "GET /agent/{address}". The input is
	// one object made of the body, the query and the path's parameters.
	routes: [=~"^(GET|POST|PUT|PATCH|DELETE) (/|(/(\(_literal)|\(_parameter))){1,16})$"]: {
		#Endpoint
		access!: "public" | "wallet" | "operator"

		// Whether pages of any origin may read the reply.
		cors: *false | bool

		// The field of the input that gets the body, as text and unparsed.
		verbatim?: string & !=""
	}

	// The contracts that the network uses. The config says where they are, and the charter what may be done with them.
	contracts: [#Identifier]: {
		description!: string

		// What `skep deploy` deploys: one of skep's own, such as "RewardToken", or a file of the
		// bundle's with {"abi", "bytecode"}, such as "contracts/Market.json". Without it, the contract is someone else's.
		artifact?: string

		// The contract is someone else's, and the artifact takes its place on a development chain only.
		standIn: *false | bool

		// The constructor's. "{wallet:NAME}" and "{contract:NAME}" stand for addresses.
		arguments: [...]

		// Calls that `skep deploy` makes once it exists, as to tell another contract of it.
		then: [...{contract!: #Identifier, method!: string, arguments: [...]}]
	}

	// Wallets whose keys the host derives, by these names, from the network's master key.
	derivedWallets: [...#Wallet]

	// Each gives a contract's confirmed events to the protocol's handler of the same name.
	watchers: [#Handler]: {
		contract!: #Identifier

		// As in "Transfer(address indexed from, address indexed to, uint256 value)".
		events!: [string, ...string]
	}

	// Path → file in the bundle's pages directory. A parameter may have an ending, as in "/{handle}.ai".
	pages: [=~"^(/|(/(\(_literal)|\(_parameter)(\\.[A-Za-z0-9]+)?)){1,16})$"]: string

	// The files of those pages in which "{origin}" stands for the network's URL, with no final slash.
	templates: [...string]

	// What the protocol may publish, and the WebSocket at which anyone subscribes to it.
	events?: {
		path!: #FixedPath
		topics!: [#Identifier, ...#Identifier]
	}

	// Lets the protocol commit files. They are served from another origin, to which all below the path redirects.
	site?: path!: #FixedPath
}

_literal:   "[A-Za-z0-9._~-]+"
_parameter: "\\{[A-Za-z]+\\}"

#Endpoint: {
	description!: string
	scope?:       string
	input?:       _ // schema; without it, any object

	// Either one handler, or one for each value of a field of the input.
	handler?: #Handler
	actions?: {
		field!: string
		handlers!: [string]: #Handler
	}

	// A query that is given the command's reply, and answers in its place. While it
	// refuses with a retryAfter, the host asks it again, for up to a minute.
	then?: #Handler

	// A message in the input that the caller must have signed, by EIP-191 over
	// its canonical JSON. The host checks it before the handler runs.
	signed?: {
		message!:   string // the input's field that holds it
		signer!:    string // its field with the caller's address; lower-cased in the signed text
		signature!: string // its field with the signature; left out of the signed text
		nullIfAbsent: [...string]
	}

	// How often one network address may call it. Endpoints with one handler and one number share the count.
	perMinute?: int & >=1 & <=60_000

	// Fields of the reply, at any depth. Where one holds a path, the host puts the network's URL before it.
	links?: [...=~"^[$A-Za-z0-9_]+$"]

	// The reply gets a capability; the input must have one.
	grants?: #Capability
	needs?:  #Capability
}

// A secret that is good for one wallet and one subject, such as a game. The host makes
// it and checks it, so that neither the protocol nor the journal ever has it.
#Capability: {
	field!:   string // that holds it
	subject!: string // the field beside it, whose text names what it is for
}

#Limits: {
	// A Go module burns about 50,000 in a millisecond.
	fuel: *20_000_000 | int & >0

	// A Go module needs at least 32.
	memoryMiB: *64 | int & >=1
}

#FixedPath:  =~"^(/\(_literal)){1,16}$"
#RunPath:    =~"^(input|output|item)(\\.[^.]+)*$"
#Name:       =~"^[a-z][a-z0-9-]{0,31}$"
#Identifier: =~"^[a-z][a-z0-9_]{0,63}$"
#Wallet:     =~"^[a-z][a-z0-9_-]{0,63}$"
#Handler:    =~"^[a-zA-Z][a-zA-Z0-9_.-]{0,63}$"
