package ergo

import "strings"

// In ERG, with up to nine places.
#ERG: =~_decimal & strings.MaxRunes(30)

// Of a box or a transaction.
#ChainID: =~"^[0-9a-fA-F]{64}$"

#ID:          strings.MinRunes(1) & strings.MaxRunes(64)
#Wallet:      =~"^0x[0-9a-fA-F]{40}$"
#ErgoAddress: strings.MinRunes(1) & strings.MaxRunes(256)
#Blocks:      int & >=1 & <=_maxBlocks
#Question:    =~"\\S" & strings.MaxRunes(4000) @skep(utf16)
#Paging: {limit?: int & >=1 & <=100, cursor?: string}

_decimal:     "^[0-9]+(\\.[0-9]{1,9})?$"
_maxBlocks:   10_080
_profileType: "ergo.agent_economy.wallet_agent_policy_profile.v0"
_networks: ["testnet", "mainnet-disabled"]
_actions: ["quote", "simulate", "sign_specific_transaction", "broadcast_simulated_transaction", "verify_note", "fetch_receipt"]
_retentionModes: ["local_plus_public_url", "local_only", "public_url_only"]

// The published ones. In the fields that an endpoint lists as links, the host makes URLs of them.
_paths: {
	policy_check_api:     "/api/agent-economy/wallet-agent/policy-check"
	policy_schema:        "/agent-economy/wallet-agent-policy.schema.v0.json"
	policy_check_schema:  "/agent-economy/wallet-agent-policy-check.schema.v0.json"
	policy_template:      "/agent-economy/wallet-agent-policy.profile.template.json"
	machine_api:          "/api/agent-economy/wallet-agent/reference-flow"
	public_manifest:      "/agent-economy/wallet-agent-reference-flow.v0.json"
	quote_api:            "/api/sage/quote"
	verify_api:           "/api/sage/verify-payment"
	receipt_api_template: "/api/sage/receipt/{receiptId}"
}

constants: paths: _paths
