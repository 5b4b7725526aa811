package main

import (
	"errors"
	"fmt"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Hire is a task for an outside agent, on the terms that it had when the job was started.
type Hire struct {
	AgentID  int64       `json:"agentId"`
	Wallet   sdk.Address `json:"wallet"`
	Endpoint sdk.Service `json:"endpoint"`
	Fee      sdk.Amount  `json:"fee"`
	Task     string      `json:"task"`
}

// A task and an answer are a stranger's JSON, and are kept as text: nested too deep for
// a job to be read back, they would hold up its refund.
var answers = sdk.NewMap[string, string]("answers") // by a job's id

// taskHash is public, so that the agent can tell the task that was paid for from any other.
func (h *Hire) taskHash() string { return fmt.Sprintf("0x%x", sdk.Keccak256([]byte(h.Task))) }

type Hiring struct {
	Caller
	AgentID int64    `json:"agentId"`
	Budget  wire.Raw `json:"budget"`
	Task    wire.Raw `json:"task"`
}

const (
	maxTaskBytes   = 8 << 10
	maxAnswerBytes = 64 << 10
)

func hireAgent(c *sdk.Call, in Hiring) (Started, error) {
	if err := in.validate(c); err != nil {
		return Started{}, err
	} else if len(in.Task) > maxTaskBytes {
		return Started{}, errLongTask
	}
	agent, err := hireable(in.AgentID)
	if err != nil {
		return Started{}, err
	}
	budget, err := budgetOf(in.Budget, agent.Fee)
	if err != nil {
		return Started{}, err
	}
	return open(c, &Job{Budget: budget, Hire: &Hire{AgentID: agent.ID, Wallet: agent.Wallet, Endpoint: agent.endpoint(), Fee: agent.Fee, Task: string(in.Task)}})
}

// hireable looks at an agent afresh, since its wallet and its fee may have changed.
func hireable(id int64) (*Outsider, error) {
	agent := outsiders.Get(id)
	if agent == nil {
		return nil, errNoAgent
	} else if err := agent.inspect(); err != nil {
		return nil, err
	} else if agent.Obstacle != "" {
		return nil, errNotForHire.Because(agent.Obstacle)
	}
	return agent, nil
}

func payHired(_ *sdk.Call, j *Job) error {
	if !j.Hire.Endpoint.TakesPosts() {
		return errors.New("the charter no longer lists the agent's endpoint")
	}
	return j.payOut(j.Hire.Wallet, j.Hire.Fee)
}

// Assignment is what a hired agent is sent.
type Assignment struct {
	JobID  string   `json:"jobId"`
	Task   wire.Raw `json:"task"`
	TxHash string   `json:"txHash,omitempty"` // of its fee
}

func askHired(_ *sdk.Call, j *Job) error {
	assignment := Assignment{JobID: j.ID, Task: wire.Raw(j.Hire.Task)}
	if paid := j.Payments[len(j.Payments)-1]; paid.Step == hire {
		assignment.TxHash = paid.TxHash
	}
	return j.await(j.Hire.Endpoint.Post(j.key(), "/task", assignment, stepEnded))
}

func (j *Job) keepAnswer(body string) error {
	var answer struct {
		Result wire.Raw `json:"result"`
	}
	if len(body) > maxAnswerBytes || wire.Unmarshal([]byte(body), &answer) != nil || len(answer.Result) == 0 {
		return errors.New("the agent's answer is not JSON of up to 64 KiB with a result")
	}
	answers.Set(j.ID, &body)
	return nil
}

func readAnswer(c *sdk.Call, in JobRef) (wire.Raw, error) {
	if _, err := ownJob(c, in.JobID); err != nil {
		return nil, err
	} else if answer := answers.Get(in.JobID); answer != nil {
		return wire.Raw(*answer), nil
	}
	return nil, errNoAnswer
}
