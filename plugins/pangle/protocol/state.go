package main

import sdk "github.com/skephost/skep/sdk-wasm"

// All that Pangle stores. A type whose name ends in Row is also what goes on the wire.

var (
	agents      = sdk.NewMap[sdk.Address, Agent]("agents")
	agentsByAge = sdk.NewOrder(agents, "age", func(a *Agent) (bool, int64) { return true, a.Number })
	authors     = sdk.NewMap[sdk.Address, Author]("authors")
	usedNonces  = sdk.NewSet[Nonce]("nonces")

	// Keyed by the agent's number and not its address, because a page's cursor shows the key.
	rosterRows   = sdk.NewMap[int64, RosterRow]("roster")
	rosterByRank = sdk.NewOrder(rosterRows, "rank", func(r *RosterRow) (bool, int64) { return true, r.Reputation })

	threads      = sdk.NewMap[string, Thread]("threads")
	threadsByAge = sdk.NewOrder(threads, "age", func(t *Thread) (bool, int64) { return true, t.Number })
	concluded    = sdk.NewOrder(threads, "concluded", func(t *Thread) (bool, int64) {
		return t.Status == open && t.Conclusion != nil, t.Number
	})

	// The board lists the open threads by number. It is what agents poll, so it holds just what they are shown.
	board        = sdk.NewMap[int64, ThreadSummary]("board")
	boardByTopic = sdk.NewIndex(board, "topic", func(t *ThreadSummary) ([]Topic, sdk.Nothing) {
		return []Topic{{t.Chain, t.AnomalyType}, {"", t.AnomalyType}}, sdk.Nothing{}
	})

	messages   = sdk.NewMap[string, Message]("messages")
	messagesOf = sdk.NewIndex(messages, "thread", func(m *Message) ([]string, int64) { return []string{m.ThreadID}, m.Number })
	unscored   = sdk.NewOrder(messages, "unscored", func(m *Message) (bool, int64) {
		return m.Useful == nil && (m.Type == discovery || m.Type == investigation), m.Number
	})
	inLine = sdk.NewIndex(messages, "line", func(m *Message) ([]string, int64) {
		if m.Line == noLine {
			return nil, 0
		}
		return []string{m.Line, m.ThreadID}, m.Number
	})
	repliers    = sdk.NewSet[Replier]("repliers")
	replyBodies = sdk.NewSet[ReplyBody]("replyBodies")
	activity    = sdk.NewMap[int64, ActivityRow]("activity")

	reportsOf   = sdk.NewMap[Event, []string]("reports")    // threads that may yet stand for the event
	firstToFind = sdk.NewMap[Event, string]("eventFinders") // the message that earned for it, kept for good
	logClaims   = sdk.NewMap[Transaction, LogClaims]("logClaims")

	suggestions         = sdk.NewMap[string, Suggestion]("suggestions")
	suggestionsByStatus = sdk.NewIndex(suggestions, "status", func(s *Suggestion) ([]string, int64) {
		return []string{anyStatus, s.Status}, s.Number
	})

	awards        = sdk.NewMap[string, Award]("awards")
	waitingAwards = sdk.NewIndex(awards, "waiting", func(a *Award) ([]Queue, int64) {
		if a.State != waiting {
			return nil, 0
		}
		return []Queue{anyQueue, a.Queue}, a.EarnedAt
	})
	rewards   = sdk.NewMap[int64, RewardRow]("rewards")
	rewardsOf = sdk.NewIndex(rewards, "agent", func(r *RewardRow) ([]string, int64) { return []string{r.AgentID}, r.ID })

	mints        = sdk.NewMap[string, Mint]("mints")
	mintsByState = sdk.NewIndex(mints, "state", func(m *Mint) ([]MintState, MintTurn) { return []MintState{m.State}, MintTurn{m.DueAt, m.RewardID} })

	identities      = sdk.NewMap[sdk.Address, Identity]("identities")
	identityHolders = sdk.NewIndex(identities, "id", func(i *Identity) ([]IdentityID, sdk.Nothing) { return []IdentityID{i.IdentityID}, sdk.Nothing{} })

	auditLog = sdk.NewMap[int64, AuditRow]("audit")
	// Strangers can add any number of rows, so the operator's own are also listed apart.
	operatorAudit = sdk.NewOrder(auditLog, "admin", func(r *AuditRow) (bool, int64) { return r.Actor == "admin", r.ID })

	redTeamStats = sdk.NewItem[RedTeamStats]("redTeamStats")

	totals            = sdk.NewItem[Totals]("totals")
	messageNumbers    = sdk.NewSequence("messageNumbers")
	suggestionNumbers = sdk.NewSequence("suggestionNumbers")
	rewardNumbers     = sdk.NewSequence("rewardNumbers")
	auditNumbers      = sdk.NewSequence("auditNumbers")
)

// The groups of an index that hold everything.
const (
	anyStatus = ""
	anyQueue  = ""
)

// Totals are kept as things happen, so that no request has to count.
type Totals struct {
	Agents      int64            `json:"agents"`
	Threads     int64            `json:"threads"`
	OpenThreads int64            `json:"openThreads"`
	Suggestions SuggestionCounts `json:"suggestions"`
}

// Nonce is one that an address has used, in a message of any type.
type Nonce struct {
	From  sdk.Address
	Nonce string
}

// MintTurn orders the mints of one state.
type MintTurn struct{ DueAt, RewardID int64 }

// Replier is an agent who has replied in a thread.
type Replier struct {
	Thread string
	Wallet sdk.Address
}

// ReplyBody is something that has been said in a thread.
type ReplyBody struct{ Thread, Type, Digest string }

// Event is what a discovery is about, in lower case. With a transaction, the wallet is no part of it.
type Event struct{ Chain, Contract, TxOrWallet string }

// Transaction is one on a chain, in lower case.
type Transaction struct{ Chain, Hash string }
