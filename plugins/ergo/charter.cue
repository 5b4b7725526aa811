// The limits that a new Ergo network starts with. They are the operator's and
// no part of the bundle, so no new rule or protocol can loosen them.
//
// It has no assets, contracts or posts: the host can only read.

services: {
	node: {}
	explorer: {}
}
