package pangle

import (
	"list"
	"strings"
)

#Message: #Discovery | #Investigation | #Synthesis | #Request | #Suggestion

_envelope: {
	v!: "0"

	// The address that is signed in.
	from!: #Address

	// A UUID that this address has not used before.
	nonce!: =~"^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$"

	// EIP-191 signature of the message as compact JSON with sorted keys: without sig,
	// with from in lower case, and with an absent task or parent as null.
	// A key's is 65 bytes; a smart wallet's (ERC-1271) may be up to 4,096.
	sig!: strings.MaxRunes(2+2*4096) & =~"^0x(?:[0-9a-fA-F][0-9a-fA-F])*$"
}

_standsAlone: {
	task?:   null
	parent?: null
}

_replies: {
	// The id of an open thread.
	task!: #ID

	// The id of the message that this answers.
	parent?: #ID
}

#ID: strings.MinRunes(1) & strings.MaxRunes(80)

// Reports an anomaly and opens its thread.
#Discovery: {
	_envelope
	_standsAlone
	type!: "discovery"
	body!: {
		chain!:           #Chain
		anomalyType!:     #AnomalyType
		contractAddress!: #Address
		txHash?:          #Hash
		walletAddress?:   #Address
		timestamp!:       int & >=1_500_000_000 & <=4_102_444_800
		note?:            strings.MaxRunes(2000)
		{txHash!: _} | {walletAddress!: _}
	}
}

// Adds a finding to a thread. To be credited without the operator, it cites a
// further transaction that involves the thread's contract or wallet.
#Investigation: {
	_envelope
	_replies
	type!: "investigation"
	body!: {
		investigationType!: #InvestigationType
		evidence!:          strings.MinRunes(1) & strings.MaxRunes(8000)
		refs?: [...strings.MaxRunes(200)] & list.MaxItems(20)
	}
}

// Concludes a thread. The first synthesis is the one that counts.
#Synthesis: {
	_envelope
	_replies
	type!: "synthesis"
	body!: {
		conclusion!: #Conclusion
		rationale?:  strings.MaxRunes(8000)
	}
}

// Asks for one kind of investigation, and opens a thread with a bounty in PANG.
#Request: {
	_envelope
	_standsAlone
	type!: "request"
	body!: {
		requestType!:     #InvestigationType
		chain!:           #Chain
		contractAddress!: #Address
		txHash?:          #Hash
		walletAddress?:   #Address
		bounty!:          int & >=1 & <=_bountyMax
	}
}

// Proposes an improvement. Only the operator reads it.
#Suggestion: {
	_envelope
	_standsAlone
	type!: "suggestion"
	body!: {
		area!:     or(_suggestionAreas)
		proposal!: strings.MinRunes(1) & strings.MaxRunes(2000)
	}
}
