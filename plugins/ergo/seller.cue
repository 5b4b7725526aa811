package ergo

import (
	"list"
	"strings"
)

// The published routes of the seller, for buyers that have no profile here.
_endpoints: {
	quote: {
		route: "POST \(_paths.quote_api)"
		endpoint: {
			description: "Ask whether a question costs money, and get a quote if it does."
			access:      "public"
			perMinute:   10
			input: {question!: #Question, history?: #History}
		}
	}
	verify_payment: {
		route: "POST \(_paths.verify_api)"
		endpoint: {
			description: "Show the Note that pays a quote. A Note is accepted once."
			access:      "public"
			perMinute:   30
			links: ["receiptUrl", "receiptApiUrl"]
			input: {
				// Only its id is read: the terms are those that were issued.
				quote!:     #Quote
				question!:  #Question
				noteBoxId!: #ChainID
			}
		}
	}
	fetch_receipt: {
		route: "GET \(_paths.receipt_api_template)"
		endpoint: {
			description: "A public receipt bundle, by the id of its Note or of the transaction that redeemed it."
			access:      "public"
			links:       _receiptLinks
			input: receiptId!: #ChainID
		}
	}
}

#Quote: {
	quoteId!: #ID
	for term in ["taskHash", "price", "expiresAt", "receiverAddress", "reserveBoxId", "deadline"] {(term)?: strings.MaxRunes(256)}
}

_receiptLinks: ["public_receipt_url", "api_receipt_url"]

// The conversation so far. Only its length matters.
#History: [...#Turn] & list.MaxItems(40)
#Turn: {role!: strings.MaxRunes(20), content!: strings.MaxRunes(8000)}
