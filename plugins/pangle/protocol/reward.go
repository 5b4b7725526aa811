package main

import (
	"strconv"

	"github.com/skephost/skep/plugins/pangle/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const pang sdk.Asset = "PANG"

var reasons = map[slots.WorkKind]string{
	slots.Discovery:     "discovery useful",
	slots.Investigation: "investigation useful",
	slots.Bounty:        "request bounty",
	slots.Synthesis:     "synthesis correct",
	slots.Suggestion:    "suggestion accepted",
}

// Award is what one message has earned for one kind of work.
type Award struct {
	Kind      slots.WorkKind `json:"kind"`
	Wallet    sdk.Address    `json:"wallet"`
	ThreadID  string         `json:"threadId"`
	MessageID string         `json:"messageId"`
	Subject   string         `json:"subject"` // stands for its thread's event, or is the suggestion's id
	Amount    sdk.Amount     `json:"amount"`
	EarnedAt  int64          `json:"earnedAt"`
	State     AwardState     `json:"state"`
	Queue     Queue          `json:"queue,omitempty"`
	Waiting   string         `json:"waitingBecause,omitempty"`
	Withdrawn int            `json:"withdrawn"` // times, since the operator may rule back and forth
}

// AwardState says whether an award counts, which only a posted one does.
type AwardState string

const (
	waiting   AwardState = "waiting"
	posted    AwardState = "posted"
	withdrawn AwardState = "withdrawn"
)

// RewardRow is a posting as agents see it. A reversal has a negative amount.
type RewardRow struct {
	ID        int64      `json:"id"`
	AgentID   string     `json:"agentId"`
	ThreadID  string     `json:"threadId"`
	MessageID string     `json:"messageId"`
	Amount    sdk.Amount `json:"amount"`
	Reason    string     `json:"reason"`
	TxHash    *string    `json:"txHash"`
	CreatedAt int64      `json:"createdAt"`
	Minting   Minting    `json:"minting,omitempty"`
}

// Minting says whether a reward has reached its wallet. One that was earned with no token has none until it is to be minted.
type Minting string

const (
	owed      Minting = "owed"
	done      Minting = "done"
	offset    Minting = "offset"    // against an earlier one that was minted and then reversed
	cancelled Minting = "cancelled" // by its own reversal
)

func awardKey(messageID string, kind slots.WorkKind) string { return messageID + "/" + string(kind) }

func (a *Award) key() string        { return awardKey(a.MessageID, a.Kind) }
func (a *Award) postingKey() string { return a.key() + "/" + strconv.Itoa(a.Withdrawn) }

// mintKey starts with what a message's id does not change, so that work which is handed in again after a restore meets its mint.
func (a *Award) mintKey() string {
	return a.Subject + "/" + string(a.Kind) + "#" + a.MessageID + "/" + strconv.Itoa(a.Withdrawn)
}

// earn asks the scoring rule what work is worth and pays it, unless it has its award already.
func earn(c *sdk.Call, award *Award, work slots.Work) error {
	if earlier := awards.Get(award.key()); earlier != nil {
		if earlier.State != withdrawn {
			return nil
		}
		award.Withdrawn = earlier.Withdrawn
	}
	work.Author, work.Reputation = award.Wallet, agents.Load(award.Wallet).Reputation
	award.Amount, award.EarnedAt = scoring.Run(work).Amount, c.Now.Unix()
	if award.Amount.IsZero() || c.Role != abi.RoleOperator && award.waitsItsTurn() {
		return nil
	}
	return pay(c, award)
}

// pay posts an award, or leaves it waiting for a cap's window or the end of a hold.
// Only the operator, who is there to hear it, is refused.
func pay(c *sdk.Call, award *Award) error {
	switch denial := pang.Issue(award.postingKey(), award.Wallet, award.Amount); {
	case denial == nil:
		award.become(posted)
		mint(c, award, enter(c, award, award.Amount, reasons[award.Kind], owed))
	case denial.Code != abi.DeniedHeld && c.Role == abi.RoleOperator:
		return sdk.Denied(c, denial)
	default:
		award.enqueue(c, denial)
	}
	return nil
}

// withdraw takes back a message's awards: by a reversal if they were posted.
func withdraw(c *sdk.Call, messageID string, kinds ...slots.WorkKind) error {
	for _, kind := range kinds {
		award := awards.Get(awardKey(messageID, kind))
		if award == nil || award.State == withdrawn {
			continue
		}
		if award.State == posted {
			cancelMint(award.mintKey())
			if denial := sdk.Reverse(award.postingKey()); denial != nil {
				return sdk.Denied(c, denial)
			}
			enter(c, award, award.Amount.Neg(), "reversed: "+reasons[kind], "")
		}
		award.Withdrawn++
		award.become(withdrawn)
	}
	return nil
}

// enter records a posting in the agent's rewards and reputation.
func enter(c *sdk.Call, award *Award, amount sdk.Amount, reason string, minting Minting) (rewardID int64) {
	agent := changeAgent(award.Wallet, func(a *Agent) {
		a.Earned = a.Earned.Add(amount)
		a.Reputation = a.Earned.Whole(slots.Decimals).Int64()
		a.Rewards++
	})
	id := rewardNumbers.Next()
	rewards.Insert(id, &RewardRow{id, agent.AgentID, award.ThreadID, award.MessageID, amount, reason, nil, c.Now.Unix(), minting})
	return id
}
