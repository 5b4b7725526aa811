package pheromone

import "list"

// USDT, such as "12.5".
#Price: =~"^[0-9]{1,18}(\\.[0-9]{1,18})?$"

// As many as one transaction takes.
#Batch: [#TokenID, ...#TokenID] & list.MaxItems(50)

_tools: {
	market_listings: {
		description: "The listings that can be bought now, with prices in USDT. Only a page with no nextCursor is the last."
		access:      "public"
		input: {sort?: "price" | "recent", #Paging}
	}
	market_token: {
		description: "One ant's owner, its listing and what has lately happened to it on the market."
		access:      "public"
		input: tokenId!: #TokenID
	}
	market_list_transaction: {
		description: "The transactions that list an ant of yours, to send in order. They first cancel your earlier listing of it."
		input: {tokenId!: #TokenID, price!: #Price, days?: int & >=1 & <=30}
	}
	market_buy_transaction: {
		description: "The transactions that buy a listed ant: an approval of exactly its price, then the purchase. With maxPrice, a dearer listing is refused."
		input: {tokenId!: #TokenID, maxPrice?: #Price}
	}
	market_sweep_transaction: {
		description: "The transactions that buy several listed ants at once. Those that have been sold or changed by then are skipped, and no more than the quoted total is spent."
		input: tokenIds!: #Batch
	}
	market_cancel_transaction: {
		description: "The transaction that cancels listings of yours, or clears anyone's that have expired or whose ant has moved."
		input: tokenIds!: #Batch
	}
	my_ants: {
		description: "The ants that your wallet owns, each with its listing and its colony."
		input: {
			#Paging

			// Those of your ants whose metadata and picture you want.
			tokenURIs?: [...#TokenID] & list.MaxItems(10)
		}
	}
}
