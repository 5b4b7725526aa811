package ergo

import (
	"list"
	"strings"
)

_endpoints: {
	store_profile: {
		route: "POST /api/profiles"
		endpoint: {description: "Store a policy for other wallets to pay under. You become its owner.", input: #Mandate}
	}
	replace_profile: {
		route: "PUT /api/profiles/{profile}"
		endpoint: {
			description: "Owner only: replace a profile. Its flows that are not cleared for signing stop, and what it has spent stays counted."
			input: {#Mandate, profile!: #ID}
		}
	}
	read_profile: {
		route: "GET /api/profiles/{profile}"
		endpoint: {description: "A profile that you own or are an agent of, with what it has spent today.", input: profile!: #ID}
	}
	list_profiles: {
		route: "GET /api/profiles"
		endpoint: {description: "The profiles that you own or are an agent of, newest first.", input: #Paging}
	}
}

#Mandate: {
	policy!: #Policy

	// The wallets that may sign in and pay under it. The owner cannot be one, and with none it is shut.
	agents!: [...#Wallet] & list.MaxItems(20)

	// The testnet addresses that a payment may spend from, and send its change to.
	payerAddresses!: [#ErgoAddress, ...#ErgoAddress] & list.MaxItems(20)
}

// The published profile. read_policy_template gives one to start from.
#Policy: {
	type!:                              _profileType
	version!:                           "v0"
	agent_id!:                          strings.MinRunes(3) & strings.MaxRunes(96)
	network!:                           or(_networks)
	daily_spend_cap!:                   #ERG
	per_action_spend_cap!:              #ERG
	max_fee!:                           #ERG
	requires_human_confirmation_above!: #ERG
	allowed_recipients!: [#Party, ...#Party] & list.MaxItems(50)
	allowed_reserves!: [#Party, ...#Party] & list.MaxItems(50)
	allowed_actions!: [or(_actions), ...or(_actions)] & list.MaxItems(len(_actions))
	expiry_height_limit!: #Blocks
	receipt_retention!: {required!: true, mode!: or(_retentionModes)}
}

#Party: strings.MinRunes(8) & strings.MaxRunes(256)
