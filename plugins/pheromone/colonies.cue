package pheromone

_tools: {
	colony_lock_transaction: {
		description: "The transaction that locks ants of yours into a colony, where they mine and cannot be traded. A colony is a number of your choosing."
		input: {tokenIds!: #Batch, colony!: #Colony}
	}
	colony_unlock_transaction: {
		description: "The transaction that takes ants of yours out of their colonies."
		input: tokenIds!: #Batch
	}
	mining_status: {
		description: "Whether mining is open, the block that takes shares, what has been mined, and the colonies, largest first."
		access:      "public"
		input: #Paging
	}
	mining_block: {
		description: "One block's shares, the seed of its draw, the colony that won and what each member was paid."
		access:      "public"
		input: {block!: int & >=1, #Paging}
	}
	mining_trail: {
		description: "The small trail that a locked ant of yours has in this block, whole. A route passes as in submit_solution."
		input: tokenId!: #TokenID
	}
	submit_share: {
		description: "Hand in a route for an ant's trail. If it passes, it is that ant's one share of the block; if not, you may try again."
		input: {tokenId!: #TokenID, block!: int & >=1, route!: #Route}
	}
	claim_rewards: {
		description: "Have a claim signed for what you have mined. Then ask for claim_transaction."
		input: {}
	}
	claim_transaction: {
		description: "The transaction that mints your signed claim to your wallet."
		input: {}
	}
}
