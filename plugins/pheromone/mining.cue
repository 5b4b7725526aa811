package pheromone

import "strings"

#Params: mining: {
	// Published: what a block pays, in the token's base units. Mining ends with the supply, so after 21,000 blocks.
	reward: *"1000000000000000000000" | #Units & !="0"

	// skep's own: how long a block takes shares.
	blockSeconds: *600 | #Seconds

	// skep's own: the draw's seed is the hash of the chain's first block that is more than this much later than the close.
	drawDelaySeconds: *30 | int & >=0 & <=86_400

	// skep's own: the most in one claim, in base units. It must fit the charter's caps on claims.
	maxClaim: *"100000000000000000000000" | #Units & !="0"
}

rules: mining: {
	description: "Which colony wins the block, and who gets how much?"
	input: {
		// The hash of a block of the chain that did not exist when shares closed.
		seed!:   #Hash
		reward!: #Units

		// In any order. A wallet stands once for each colony that it worked for.
		members!: [#Member, ...#Member]
	}

	// The payments come to the reward exactly, and go to members.
	output: {
		colony!: #Colony
		payments!: [...{wallet!: #Address, amount!: #Units}]
	}
	pays: {asset: "PHER", each: "output.payments", agent: "item.wallet", amount: "item.amount"}
	heavy: true
	fuel:  50_000_000
	examples: [{
		seed:   _seed
		reward: "1000000000000000000000"
		members: [for i, digits in ["a1", "b2", "c3", "d4"] {wallet: "0x" + strings.Repeat(digits, 20), colony: 1 + div(i, 3), shares: 1 + i}]
	}]
}

#Member: {
	wallet!: #Address
	colony!: #Colony
	shares!: int & >=1 & <=1_000_000
}
