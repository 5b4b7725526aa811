// Package abi is what the host and its guests agree on: the names of the host
// functions and the values that cross the boundary. docs/abi.md is its manual.
package abi

import "github.com/skephost/skep/sdk-wasm/wire"

// Version is the ABI that this package describes. A bundle records the one it was built for.
const Version = 1

// The host functions, imported from the module "skep". Each takes two byte
// strings and answers with one, or with nothing.
const (
	FuncReply  = "reply"  // (JSON body, ReplyMeta or empty)
	FuncRefuse = "refuse" // (Refusal)

	FuncKeccak256 = "keccak256" // (bytes) → 32 bytes
	FuncSHA256    = "sha256"    // (bytes) → 32 bytes
	FuncRecover   = "recover"   // (32-byte digest, 65-byte signature) → 20-byte address or nothing

	FuncStateGet    = "state_get"    // (key) → value or nothing
	FuncStatePut    = "state_put"    // (key, value)
	FuncStateDelete = "state_delete" // (key)
	FuncStateScan   = "state_scan"   // (prefix, Scan) → rows

	FuncRule  = "rule"  // (slot or slot@version, JSON input) → JSON output
	FuncFacts = "facts" // ([]FactQuery) → []FactAnswer

	FuncToolCheck = "tool_check" // (tool, JSON) → how it breaks the tool's schema, or nothing
	FuncCalldata  = "calldata"   // (declaration of a method, JSON list of its arguments) → hex

	FuncTimerSet    = "timer_set"    // (Timer)
	FuncTimerCancel = "timer_cancel" // (Timer)

	FuncLedgerPost    = "ledger_post"    // (Posting) → Denial, or nothing once posted
	FuncLedgerReverse = "ledger_reverse" // (key of a posting) → Denial, or nothing once reversed
	FuncLedgerBalance = "ledger_balance" // (asset, account) → decimal digits

	FuncEffectRequest = "effect_request" // (Effect) → Denial, or nothing once it is queued
	FuncEffectCancel  = "effect_cancel"  // (key of an effect) → "true", or "false" if it is too late
	FuncDeploymentGet = "deployment_get" // () → Deployment or nothing

	FuncEventPublish = "event_publish" // (Publication)
	FuncSiteCommit   = "site_commit"   // (Effect, Commit) → Denial, or nothing once it is made

	FuncSecretSet = "secret_set" // (key, Unix milliseconds in decimal)

	FuncAccessSet = "access_set" // (address, Grant)
	FuncPauseGet  = "pause_get"  // () → "true" or "false"
	FuncPauseSet  = "pause_set"  // ("true" or "false")
)

// Setup is given to a module once, before its memory is snapshotted.
type Setup struct {
	Params    wire.Raw `json:"params"`
	Constants wire.Raw `json:"constants"`
}

// Description is a module's reply to its [Setup]. A rule need give none.
type Description struct {
	Handlers map[string]HandlerKind `json:"handlers"`
	// Indexes has, for each by name, the prefix of the keys that it lists.
	Indexes map[string][]byte `json:"indexes,omitempty"`
	// Shapes is a [Shapes], or nothing. It stays text until the host has seen its size.
	Shapes wire.Raw `json:"shapes,omitempty"`
}

// HandlerKind says how the host runs a handler.
type HandlerKind string

const (
	KindQuery   HandlerKind = "query"   // reads a snapshot, in parallel, and is not journaled
	KindCommand HandlerKind = "command" // runs on the writer as one transaction
	KindTimer   HandlerKind = "timer"   // a command that only the host's clock calls
	KindOutcome HandlerKind = "outcome" // a command that is told how an effect ended
	KindWatcher HandlerKind = "watcher" // a command that is given a contract's events

	KindMigration HandlerKind = "migration" // one step from an earlier layout of the state; see [MigrationFrom]
)

// HandlerChanged names the timer that the host sets, if the protocol has it, when a change comes into force.
const HandlerChanged = "skep.changed"

// Role is the capacity in which a call was let in.
type Role string

const (
	RolePublic   Role = "public"
	RoleWallet   Role = "wallet"
	RoleSignIn   Role = "sign-in" // a wallet that has just signed its challenge
	RoleOperator Role = "operator"
	RoleTimer    Role = "timer"
	RoleChain    Role = "chain" // an outcome or a watcher's events

	RoleMigration Role = "migration"
)

// Header is the first line of a protocol's input. The handler's own JSON follows it.
type Header struct {
	Handler string `json:"handler"`
	Role    Role   `json:"role"`
	Caller  string `json:"caller,omitempty"` // lower-case address
	Time    int64  `json:"time"`             // Unix milliseconds
	Seed    string `json:"seed,omitempty"`   // 64 hex digits; a query has none
	Version uint64 `json:"version"`          // of the network; each change adds one
}

// ReplyMeta is what a reply carries besides its body.
type ReplyMeta struct {
	NextCursor string `json:"nextCursor,omitempty"` // for a page that is a bare array
	Status     int    `json:"status,omitempty"`     // of a route's reply; 200 if left out
}

// Refusal is a call's "no", in a form that agents can act on.
type Refusal struct {
	Code       string            `json:"code"`
	Message    string            `json:"message"`
	Status     int               `json:"status,omitempty"`     // HTTP status; 400 if left out
	RetryAfter int64             `json:"retryAfter,omitempty"` // seconds, if waiting can help
	Details    map[string]string `json:"details,omitempty"`
}

func (r *Refusal) Error() string { return r.Message }

// Timer names a durable call of Handler with Key. Setting it again moves it.
type Timer struct {
	Handler string `json:"handler"`
	Key     string `json:"key"`
	At      int64  `json:"at,omitempty"` // Unix milliseconds
}

// Access is what the host lets a wallet do.
type Access string

const (
	AccessNone      Access = "none"      // its tokens are refused; it may sign in again
	AccessGranted   Access = "granted"   // its tokens are accepted
	AccessSuspended Access = "suspended" // it can neither sign in nor be paid
)

// Grant is a wallet's standing with the host.
type Grant struct {
	Access Access   `json:"access"`
	Scopes []string `json:"scopes,omitempty"` // if set, its tokens have only these of the manifest's scopes
}
