// Pangle's signed message, the hardest schema among the stock bundles.
package p

import (
	"list"
	"strings"
)

_chains: ["Ethereum", "Base", "Arbitrum", "Optimism", "Polygon", "BNB Chain", "Avalanche", "PulseChain"]

#Address: =~"^0x[0-9a-fA-F]{40}$"
#Hash:    =~"^0x[0-9a-fA-F]{64}$"
#ID:      strings.MinRunes(1) & strings.MaxRunes(80)

#Envelope: {
	v!:     "0"
	from!:  #Address
	nonce!: =~"^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$"
	sig!:   =~"^0x[0-9a-fA-F]{130}$"
}

#Discovery: {
	#Envelope
	type!:   "discovery"
	task?:   null
	parent?: null
	body!: {
		chain!:           or(_chains)
		anomalyType!:     "Large Token Transfer" | "Liquidity Removal"
		contractAddress!: #Address
		txHash?:          #Hash
		walletAddress?:   #Address
		timestamp!:       int & >=1500000000 & <=4102444800
		note?:            strings.MaxRunes(2000)
		{txHash!: _} | {walletAddress!: _}
	}
}

#Investigation: {
	#Envelope
	type!:   "investigation"
	task!:   #ID
	parent?: #ID
	body!: {
		evidence!: strings.MinRunes(1) & strings.MaxRunes(8000)
		refs?: [...strings.MaxRunes(200)] & list.MaxItems(20)
	}
}

#Message: #Discovery | #Investigation @skep(utf16)

input: message!: #Message
