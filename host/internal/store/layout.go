package store

import "encoding/binary"

// The host's space.
const (
	KeyFormat   = "format"
	KeyNetworks = "networks" // names, in the order of their first install
	AreaBundles = "bundle/"  // digest → the .skep file
	AreaSenders = "sender/"  // chain id, address → the network that sends from it
)

// A network's space. All but the journal and the secret are written by journal
// entries alone, so applying the entries in order rebuilds them.
const (
	AreaJournal = "j"      // sequence number → entry
	KeySecret   = "!seeds" // what seeds derive from

	KeyPaused      = "!paused"
	KeyDeployment  = "!deployment" // where its contracts and wallets are
	KeyEffectCount = "!effects"    // how many have been queued
	KeyPostCount   = "!posts"      // how many of those were posts
	KeyMigration   = "!migration"  // how far the latest has come

	KeySiteHead       = "!site"   // the number of the site's newest revision
	AreaSiteRevisions = "!site/r" // number → revision
	AreaSiteObjects   = "!site/o" // hash → git object
	AreaSiteFiles     = "!site/f" // path → hash of its content

	AreaChanges      = "v" // the entry that accepted it → change.Record
	AreaUndo         = "u" // that entry, key → what the key held before the change's migration
	AreaState        = "s" // the protocol's own keys
	AreaAccess       = "a" // wallet → abi.Grant
	AreaCallCounts   = "c" // handler, caller → calls committed
	AreaIdempotency  = "i" // caller, key → the entry that answered
	AreaTimers       = "t" // handler, key → timer
	AreaTimersDue    = "d" // time, handler, key
	AreaTimersFailed = "p" // the version under which it last failed, handler, key
	AreaSecrets      = "h" // the protocol's key → since when and until when exports stop short
	AreaSecretsByEnd = "g" // that time, key → the first entry that is secret
	AreaBalances     = "b" // asset, account → amount
	AreaPostings     = "l" // key → posting
	AreaPaidOut      = "m" // asset, wallet → running totals that caps are read from
	AreaDenials      = "r" // code → the latest denials
	AreaEffects      = "e" // key → effect
	AreaQueues       = "q" // queue, position → key of an effect that has yet to be signed
	AreaLanes        = "w" // wallet → its nonces; chain id, address → how many a replaced key has used
	AreaSpent        = "z" // wallet → the coin that its effects have cost
	AreaSent         = "n" // wallet, nonce → the transactions signed for it
	AreaFound        = "f" // digest, hash → a transaction that a reconciliation found on the chain
	AreaCursors      = "x" // watcher, contract → how far its events have been delivered
	AreaMarks        = "k" // topic, watcher, contract → the same, for one kind of event
)

// Number encodes n so that keys sort as the numbers do.
func Number(n uint64) string { return string(binary.BigEndian.AppendUint64(nil, n)) }

// ParseNumber reads the [Number] at the start of key.
func ParseNumber(key string) uint64 { return binary.BigEndian.Uint64([]byte(key[:8])) }
