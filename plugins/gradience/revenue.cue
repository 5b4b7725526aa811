package gradience

#Params: revenue: {
	// Nothing is distributed until the operator has named the platform's wallet and the agent's owner.
	platform: *"" | #Address

	for agent in ["priceOracle", "tradeStrategy"] {
		(agent): {
			owner: *"" | #Address

			// Of what the agent earns, the owner's part; and the platform's, as far as there is any left. The rest is held for stakers.
			ownerPercent:    *70 | #Percent
			platformPercent: *20 | #Percent
		}
	}
}

#Percent: int & >=0 & <=100

rules: revenue: {
	description: "Who gets how much of what an agent has earned?"
	input: {
		agent!:    #Earner
		amount!:   #Units
		owner!:    #Address
		platform!: #Address
	}

	// The payments and what is held for stakers come to the amount exactly.
	output: {
		payments!: [...{role!: "owner" | "platform", wallet!: #Address, amount!: #Units}]
		stakers!: #Units
	}
	pays: {asset: "USDC", each: "output.payments", agent: "item.wallet", amount: "item.amount"}
	examples: [for earned in ["0", "1", "1000", "123456789"] {
		agent:    "price-oracle"
		amount:   earned
		owner:    "0x1111111111111111111111111111111111111111"
		platform: "0x2222222222222222222222222222222222222222"
	}]
}
