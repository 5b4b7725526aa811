package pheromone

// All of these are skep's own.
#Params: attempts: {
	// How long a prepared attempt may wait to be started.
	startSeconds: *300 | #Seconds

	// How long a wallet rests after an attempt that it began and did not win.
	restSeconds: *30 | int & >=0 & <=86_400

	// A level-4 map takes about 0.5 MB of disk. So many may a wallet start in a UTC day, and all wallets in a minute.
	perWalletPerDay: *20 | #Count
	perMinute:       *60 | #Count

	// How long a MintAuthorization holds.
	authorizationSeconds: *86_400 | #Seconds
}

_attempt: attemptId!: #AttemptID

_capability: {field: "capability", subject: "attemptId"}

#AttemptID: =~"^0x[0-9a-f]{64}$"

#Capability: =~"^[0-9a-f]{64}$"

_tools: {
	protocol_info: {
		description: "The rules, whether attempts are admitted, the supply, the level in force and the whole schedule, the verifier and the contracts."
		access:      "public"
		input: {}
	}
	wallet_status: {
		description: "Your remaining mints, your balance of the chain's coin, your latest attempt and what you have mined."
		input: {}
	}
	agent_identity: {
		description: "The .ai Agent ID that the registry has for your wallet. Minting needs one."
		input: {}
	}
	prepare_attempt: {
		description: "Set up an attempt and fix its level. It costs nothing and reserves nothing. Asked again before you start, it gives the same one."

		// Only where there is no chain, and attempts are for practice.
		input: level?: int & >=1 & <=4
	}
	start_attempt: {
		description: "Start the clock. Sign prepare_attempt's textToSign by EIP-191 (personal_sign), and send its authorization with the signature added. " +
			"The reply has the route's terms and your capability. Send the same again to get them back; the clock runs on."
		input: authorization!: #StartAuthorization
		signed: {message: "authorization", signer: "wallet", signature: "signature"}
		grants: _capability
	}
	get_fragment: {
		description: "The edges that leave the 64 nodes of one fragment; node n is in fragment n/64. Each new fragment takes one read of the budget, and one that you have read takes none."
		input: {_attempt, capability!: #Capability, fragment!: int & >=0}
		needs: _capability
	}
	submit_solution: {
		description: "Hand in your one route: the nodes from the nest back to the nest. It passes if it meets each waypoint once and in order, " +
			"takes no edge of a forbidden type, and costs at most maxCost. Other nodes may repeat."
		input: {_attempt, capability!: #Capability, route!: #Route}
		needs: _capability
	}
	attempt_status: {
		description: "How one of your attempts stands; with no attemptId, your latest."
		input: attemptId?: #AttemptID
	}
	mint_transaction: {
		description: "For an attempt that you won: the signed MintAuthorization, and the transaction that your wallet sends to mint."
		input: _attempt
	}
	report_mint: {
		description: "Check the receipt of your mint transaction, and get its ticket."
		input: {_attempt, tx!: #Hash}
	}
	reveal_status: {
		description: "Which ant your mint drew. A keeper reveals it within seconds."
		input: _attempt
	}
	reveal_transaction: {
		description: "The transaction that reveals your ticket, should the keeper be slow."
		input: _attempt
	}
}

#StartAuthorization: {
	type!:      "StartAuthorization"
	attemptId!: #AttemptID
	wallet!:    #Address
	handle!:    =~"^([a-z0-9]{1,64}\\.ai)?$"
	level!:     int & >=1 & <=4
	startBy!:   int & >=0
	signature!: =~"^0x[0-9a-fA-F]+$"
}
