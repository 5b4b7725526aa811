package ergo

import "list"

// The nine stages, in their order. Each is passed once, by the agent that began the flow, and replies with the flow.
_stages: {
	load_policy_profile: {
		label:  "Load policy"
		actor:  "host_app"
		route:  "POST /api/flows"
		about:  "Begin a payment under a profile that names you as an agent."
		output: "WalletAgentPolicyProfile"
		takes:  "profile"
		input: profile!: #ID
	}
	fetch_or_receive_payment_intent: {
		label:  "Receive intent"
		actor:  "sage_widget_or_host_app"
		route:  "POST /api/flows/{flow}/intent"
		about:  "Have a question quoted, or bring the id of a quote that it was given. The host writes the intent."
		output: "SagePaymentIntent"
		takes:  "flow, question"
		input: {
			flow!:     #ID
			question!: #Question
			history?:  #History
			quoteId?:  #ID
			tenant?:   #Tenant
		}
	}
	normalize_proposed_action: {
		label:  "Normalize action"
		actor:  "local_agent"
		route:  "POST /api/flows/{flow}/action"
		about:  "Name the miner's fee, which an intent lacks. The host takes all else in the action from the intent."
		output: "WalletAgentProposedAction"
		takes:  "flow, fee"
		input: {flow!: #ID, fee!: #ERG}
	}
	request_policy_verdict: {
		label:  "Check policy"
		actor:  "local_agent_or_host_app"
		route:  "POST /api/flows/{flow}/verdict"
		about:  "Have the action judged. If it is allowed, its amount counts against the daily cap at once. Read the status: it may be denied, or awaiting_confirmation."
		output: "WalletAgentPolicyVerdict"
		takes:  "flow"
		input: flow!: #ID
	}
	simulate_exact_transaction: {
		label:  "Simulate transaction"
		actor:  "wallet_layer"
		route:  "POST /api/flows/{flow}/simulation"
		about:  "Show the unsigned transaction. It must make the Note, pay the fee and send all else back to the payer. The first that does is the flow's only one."
		output: "The transaction's id, its Note's box id and its sums"
		takes:  "flow, transaction"
		input: {
			flow!: #ID

			// In the form of EIP-12, with each input's whole box. The Note's R4 is the reserve, its R5
			// its creation height plus the deadline's blocks, and its R6 the task hash.
			transaction!: {...}
		}
	}
	ask_host_wallet_to_sign: {
		label:  "Ask wallet to sign"
		actor:  "host_owned_wallet"
		route:  "POST /api/flows/{flow}/clearance"
		about:  "Have the simulated transaction cleared, and only then sign it with your own wallet. From here on you cannot take the payment back."
		output: "Clearance for one transaction id"
		takes:  "flow, txId"
		input: {flow!: #ID, txId!: #ChainID}
	}
	broadcast_simulated_transaction: {
		label:  "Broadcast"
		actor:  "host_app_or_wallet"
		route:  "POST /api/flows/{flow}/broadcast"
		about:  "Send the signed transaction to your own node, and report the id that it gives. No other than the simulated one is taken."
		output: "The id of the Note to wait for"
		takes:  "flow, txId"
		input: {flow!: #ID, txId!: #ChainID}
	}
	verify_note_or_receipt: {
		label:  "Verify"
		actor:  "sage_or_verifier"
		route:  "POST /api/flows/{flow}/verification"
		about:  "Have the host find the Note on the chain and hold it to the quote. On NOTE_NOT_FOUND, wait for a block and ask again."
		output: "An Accord verification receipt"
		takes:  "flow"
		input: flow!: #ID
	}
	retain_receipt_bundle: {
		label:  "Retain receipt"
		actor:  "host_app_and_public_receipt_api"
		route:  "POST /api/flows/{flow}/receipt"
		about:  "Have the receipt bundle kept with the flow, at a public URL or both, as the profile says."
		output: "The bundle, its URL or both"
		takes:  "flow"
		input: flow!: #ID
	}
}

#Tenant: {id!: #ID, label?: #ID}

_flowLinks: list.Concat([_contractLinks, _receiptLinks, ["verifyEndpoint", "receiptEndpointTemplate", "url"]])

_endpoints: {
	for name, stage in _stages {
		(name): {route: stage.route, endpoint: {description: stage.about, input: stage.input, links: _flowLinks}}
	}

	confirm_payment: {
		route: "POST /api/flows/{flow}/confirmation"
		endpoint: {
			description: "Owner only: confirm a flow that is awaiting_confirmation. It is judged again, with what has been spent since."
			links:       _flowLinks
			input: flow!: #ID
		}
	}
	abandon_flow: {
		route: "POST /api/flows/{flow}/abandonment"
		endpoint: {
			description: "End a flow and free its amount. Once it is cleared for signing only the owner can, and the amount counts until midnight UTC."
			links:       _flowLinks
			input: flow!: #ID
		}
	}
	read_flow: {
		route: "GET /api/flows/{flow}"
		endpoint: {description: "A flow of which you are the agent or the owner.", links: _flowLinks, input: flow!: #ID}
	}
	list_flows: {
		route: "GET /api/flows"
		endpoint: {
			description: "The flows of which you are the agent or the owner, newest first."
			links:       _flowLinks
			input: {#Paging, status?: "open" | "awaiting_confirmation" | "complete" | "denied" | "abandoned" | "lapsed"}
		}
	}
}
