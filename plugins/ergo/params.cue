package ergo

#Params: {
	// Nothing is quoted until the address and the reserve are set.
	seller: {
		// Where Notes go: a testnet address that pays to a public key.
		address: *"" | =~"^(3[1-9A-HJ-NP-Za-km-z]{51})?$"

		// The box that a Note names in its R4.
		reserveBoxId: *"" | =~"^([0-9a-f]{64})?$"

		// Of one question, in ERG.
		price: *"0.001" | =~"^[0-9]{1,9}(\\.[0-9]{1,9})?$" & =~"[1-9]"
	}

	// Published: how long a quote holds, and a Note lasts.
	quoteSeconds: *600 | int & >=1 & <=86_400
	noteBlocks:   *120 | #Blocks

	// Which questions cost money. Each list is in lower case.
	premium: {
		commands: *["/code", "/quote", "/build", "/deep", "/architect"] | [...#Phrase]
		codePhrases: *["write code", "code example", "implement", "fleet sdk", "ergoscript"] | [...#Phrase]
		researchPhrases: *["in detail", "comprehensive", "step by step", "architecture"] | [...#Phrase]
		longerThan: *400 | int & >=0

		// How a question starts that follows up on a conversation of so many turns.
		followUps: *["and ", "but ", "more", "what about", "what if", "explain", "continue"] | [...#Phrase]
		afterTurns: *6 | int & >=0
	}

	profilesPerOwner: *100 | int & >=1 & <=500

	// The site that receipts link to. The host never contacts it.
	explorerSite: *"https://testnet.ergoplatform.com" | =~"^https?://[^ ]*[^ /]$"
}

#Phrase: =~"^[^A-Z]+$"
