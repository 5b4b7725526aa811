package schemas

import "strings"

// What `skep propose` writes. It also has "bundles", the old and the new one in base64 by digest, if they differ.
#ChangeFile: {
	skepChange!: 1
	change!: {
		#Terms
		replaces!: _
		signatures: [...{signer!: =~"^0x[0-9a-f]{40}$", signature!: =~"^0x[0-9a-f]{130}$"}]
	}

	// The version that it replaces.
	before!: #Terms
}

#Terms: {
	network!: #Name

	// Drawn at the install, so that a signature fits no other network of this name.
	instance!: =~"^[a-z0-9]{26}$"

	// Of the version, from 1 for the install.
	number!: int & >=1 & <=1_000_000_000

	// The digest of the change that brought the version before.
	replaces?: #Digest
	bundle!:   #Digest

	// Canonical JSON, kept as text because its bytes are what is signed.
	params!:  string
	charter!: string

	// Work that is pinned to this version, or to a later one, moves to the new version's rules.
	withdraws?: int & >=1 & <=1_000_000_000

	proposed!: =~"^[0-9T:.Z-]{24}$"
	note?:     #Line

	// What came of running recent history under the change, by the proposer's word.
	replay?: #Line

	// Only in the install: the address with which the host signs checkpoints.
	checkpoints?: =~"^0x[0-9a-f]{40}$"
}

#Line:   strings.MaxRunes(1000) & =~"^[^\\p{C}\\p{Zl}\\p{Zp}]+$"
#Digest: =~"^[0-9a-f]{64}$"
