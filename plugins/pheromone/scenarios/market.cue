package scenarios

import (
	"list"
	"strings"
)

// Calldata is a selector and then words, and these are of 1 and of 12.5 USDT.
_one:   strings.Repeat("0", 63) + "1"
_price: strings.Repeat("0", 48) + "ad78ebc5ac620000"

_cancels: {to: "${contract.market}", data: "0x40e58ee5\(_one)"}
_approvesAnt: {to: "${contract.ants}", method: "approve(address,uint256)"}
_lists: {to: "${contract.market}", method: "list(uint256,uint256,uint256)"}

_list: {_ada, tool: "market_list_transaction", input: {tokenId: *1 | int, price: *"12.5" | string}}
_buy: {as: *"bea" | string, tool: "market_buy_transaction", input: tokenId: 1}
_sweep: {as: "bea", tool: "market_sweep_transaction"}
_cancel: {_ada, tool: "market_cancel_transaction", input: tokenIds: *[1] | [...int]}
_token: {tool: "market_token", input: tokenId: 1}

_isOffered: [{tool: "market_listings", want: listings: [{tokenId: 1, price: "12.5"}]}, _buy]
_isHiddenAs: {for why in ["expired", "moved", "unapproved", "locked"] {(why): [
	{tool: "market_listings", want: listings: []},
	_token & {want: listing: state: why},
	_buy & {refused: "not_listed"},
]}}

scenarios: {
	"an owner lists by approving that one ant, for up to 30 days": _onChain & {_story: [
		_list & {refused: "not_found"},
		_transfer,
		_list & {as: "bea", refused: "not_owner"},
		_list & {input: days: 7, want: {expiry: "${now+168h}", transactions: [_approvesAnt, _lists]}},
		_list & {want: expiry: "${now+719h50m}"},
		_list & {input: days: 31, refused: "invalid_input"},
		for bad in ["0", "0.0", "-1", "12,5", "1e3", ""] {_list & {input: price: bad, refused: "invalid_input"}},
	]}

	"listing again first cancels a listing that could be bought": _onChain & {_story: [
		_onSale,
		_list & {want: transactions: [_cancels, _approvesAnt, _lists]},
		_approval & {_args: operator: _nobody},
		_list & {want: transactions: [_cancels, _approvesAnt, _lists]},
		{wait: "2h"},
		_list & {want: transactions: [_approvesAnt, _lists]},
	]}

	"any wallet buys by approving exactly the price, and naming it and the transfer count": _onChain & {_story: [
		_onSale,
		_buy & {want: {totalUnits: "12500000000000000000", transactions: [
			{to: "${contract.usdt}", method: "approve(address,uint256)", value: "0", chainId: 1337},
			{to: "${contract.market}", data: "0x40993b26\(_one)\(_price)\(_one)"},
		]}},
		_buy & {input: maxPrice: "12.5"},
		_buy & {input: maxPrice: "12.49", refused: "over_max_price"},
		_buy & {as: "ada", refused: "not_listed"},
		_transfer & {_args: to: "$bea"},
		_ofMarket & {_name: "Sold", _args: {tokenId: "1", seller: "$ada", buyer: "$bea", price: "12500000000000000000"}},
		_token & {want: {owner: "$bea", listing: null, activity: [{event: "Sold", buyer: "$bea", price: "12.5"}, {event: "Listed"}]}},
	]}

	"a sweep takes up to 50 ants, and skips those that are not for sale": _onChain & {_story: [
		_onSale,
		for step in [_transfer, _approval, _listed] {step & {_args: tokenId: "2"}},
		_sweep & {input: tokenIds: [2, 1, 2, 3], want: {total: "25", tokenIds: [1, 2], skipped: [3]}},
		_sweep & {input: tokenIds: [3], refused: "not_listed"},
		_sweep & {input: tokenIds: list.Range(1, 51, 1)},
		_sweep & {input: tokenIds: list.Range(1, 52, 1), refused: "invalid_input"},
	]}

	"a listing that has expired is hidden, and anyone may clear it": _onChain & {_story: [
		_onSale,
		_cancel & {as: "bea", refused: "not_seller"},
		_cancel & {want: transactions: [{to: "${contract.market}", method: "cancelMany(uint256[])"}]},
		{wait: "1h1s"},
		_isHiddenAs.expired,
		_cancel & {as: "bea"},
	]}

	"a listing whose ant has moved is dead, even if the ant comes back": _onChain & {_story: [
		_onSale,
		_transfer & {_args: to: _stranger},
		_isHiddenAs.moved,
		_transfer,
		_approval,
		_isHiddenAs.moved,
		_cancel & {as: "bea"},
	]}

	"a revoked approval only pauses a listing, which stays its seller's to cancel": _onChain & {_story: [
		_onSale,
		_approval & {_args: operator: _stranger},
		_approvalForAll & {_args: {operator: _stranger, approved: true}},
		_isHiddenAs.unapproved,
		_cancel & {as: "bea", refused: "not_seller"},
		_approvalForAll & {_args: approved: true},
		_isOffered,
		_approvalForAll & {_args: approved: false},
		_isHiddenAs.unapproved,
		_approval,
		_isOffered,
		_ofMarket & {_name: "Cancelled", _args: {tokenId: "1", seller: "$ada"}},
		_token & {want: listing: null},
	]}

	"a locked ant cannot be traded until it leaves its colony": _onChain & {_story: [
		_onSale,
		_locked,
		_isHiddenAs.locked,
		_list & {refused: "ant_locked"},
		_ofColonies & {_name: "Unlocked", _args: tokenId: "1"},
		_list,
	]}

	"no event that the contracts allow stalls a watcher or spoils a reply": _onChain & {
		_most: "115792089237316195423570985008687907853269984665640564039457584007913129639935"
		_story: [
			for id in ["5554", "5555"] {[
				_listed & {_args: {tokenId: id, price: _most}},
				_transfer & {_args: tokenId: id},
				_approval & {_args: tokenId: id},
			]},
			_onSale,
			{tool: "market_listings", want: listings: [{tokenId: 1}, {priceUnits: _most}, {priceUnits: _most}]},
			_sweep & {input: tokenIds: [5554, 5555], want: {totalUnits: _most, skipped: [5555]}},
			_ofMarket & {_name: "Listed", _args: {tokenId: "2", seller: _stranger, price: "1", expiry: "0", transferCount: "281474976710655"}},
			_locked & {_args: {tokenId: "3", colony: "9999"}},
			_ofColonies & {_name: "Unlocked", _args: tokenId: "4"},
			_ofAnts & {_name: "ApprovalForAll", _args: {owner: _stranger, operator: "${contract.market}", approved: false}},
			_event & {watcher: "mint", _name: "Minted", _args: {attempt: _hash, wallet: _stranger, ticket: "5555"}},
			_event & {watcher: "token", _name: "Claimed", _args: {wallet: _stranger, amount: "1", total: "21000000000000000000000000"}},
			{tool: "market_token", input: tokenId: 2, refused: "not_found"},
			{wait: "2h"},
		]
	}
}
