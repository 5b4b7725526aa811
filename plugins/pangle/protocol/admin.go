package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

func listAgents(c *sdk.Call, paging sdk.Paging) ([]AgentRow, error) {
	page, err := agentsByAge.All().Descending().Page(paging)
	return sdk.Each(sdk.Bare(c, page), func(a *Agent) AgentRow { return a.AgentRow }), err
}

func listThreads(c *sdk.Call, paging sdk.Paging) ([]ThreadRow, error) {
	page, err := threadsByAge.All().Descending().Page(paging)
	return sdk.Each(sdk.Bare(c, page), (*Thread).row), err
}

func listConcluded(c *sdk.Call, paging sdk.Paging) ([]ThreadRow, error) {
	page, err := concluded.All().Page(paging)
	return sdk.Each(sdk.Bare(c, page), (*Thread).row), err
}

func listRewards(c *sdk.Call, paging sdk.Paging) ([]*RewardRow, error) {
	page, err := rewards.All().Descending().Page(paging)
	return sdk.Bare(c, page), err
}

func listWaiting(c *sdk.Call, paging sdk.Paging) ([]*Award, error) {
	page, err := waitingAwards.In(anyQueue).Page(paging)
	return sdk.Bare(c, page), err
}

type AuditSearch struct {
	sdk.Paging
	Actor string `json:"actor"`
}

func listAudit(c *sdk.Call, in AuditSearch) ([]*AuditRow, error) {
	rows := auditLog.All()
	if in.Actor == "admin" {
		rows = operatorAudit.All()
	}
	in.Limit = cmp.Or(in.Limit, 200)
	page, err := rows.Descending().Page(in.Paging)
	return sdk.Bare(c, page), err
}

type Unscored struct {
	Message MessageRow `json:"message"`
	Thread  ThreadRow  `json:"thread"`
}

func listUnscored(c *sdk.Call, paging sdk.Paging) ([]Unscored, error) {
	page, err := unscored.All().Page(paging)
	return sdk.Each(sdk.Bare(c, page), func(m *Message) Unscored { return Unscored{m.MessageRow, threads.Load(m.ThreadID).ThreadRow} }), err
}

type ThreadPath struct {
	ID string `json:"id"`
}

func (p ThreadPath) thread() *Thread {
	if len(p.ID) > 80 {
		return nil
	}
	return threads.Get(p.ID)
}

type ThreadPage struct {
	ThreadPath
	sdk.Paging
}

func inspectThread(_ *sdk.Call, in ThreadPage) (Transcript, error) {
	thread := in.thread()
	if thread == nil {
		return Transcript{}, errUnknownThread.WithStatus(404)
	}
	transcript, err := reader{thread: thread, contributor: true}.transcript(in.Paging)
	return transcript.withBodiesAsText(), err
}

type Verification struct {
	ThreadID string    `json:"threadId"`
	Evidence *Evidence `json:"evidence"`
}

func verify(_ *sdk.Call, in ThreadPath) (Verification, error) {
	thread := in.thread()
	if thread == nil {
		return Verification{}, errUnknownThread.WithStatus(404)
	}
	return Verification{thread.ID, examine(thread)}, nil
}

type Enrolment struct {
	Owner       string  `json:"owner"`
	AgentWallet string  `json:"agentWallet"`
	Note        *string `json:"note,omitempty"`
}

func enrol(c *sdk.Call, in Enrolment) (Done, error) {
	agent := agentFor(c, sdk.AddressOf(in.AgentWallet))
	agent.Owner, agent.Note = sdk.AddressOf(in.Owner), cmp.Or(in.Note, agent.Note)
	agent.save()
	audit(c, "admin", "enrol", in)
	return Done{sdk.Done, agent.AgentID}, nil
}

type Quarantine struct {
	AgentID string `json:"agentId"`
	On      bool   `json:"on"`
}

func quarantine(c *sdk.Call, in Quarantine) (sdk.OK, error) {
	audit(c, "admin", "quarantine", in)
	switch agent := agents.Get(sdk.AddressOfDecimal(in.AgentID)); {
	case agent == nil:
	case in.On:
		agent.setStatus(quarantined)
		agent.save()
	case agent.Status == quarantined:
		agent.setStatus(active)
		agent.save()
		paying.Set(string(agent.Wallet), c.Now)
	}
	return sdk.Done, nil
}

type Switch struct {
	On bool `json:"on"`
}

type Switched struct {
	sdk.OK
	Engaged bool `json:"engaged"`
}

func killSwitch(c *sdk.Call, in Switch) (Switched, error) {
	sdk.SetPaused(in.On)
	audit(c, "admin", "killswitch", in)
	return Switched{sdk.Done, in.On}, nil
}

type AuditRow struct {
	ID     int64  `json:"id"`
	Ts     int64  `json:"ts"`
	Actor  string `json:"actor"`
	Action string `json:"action"`
	Detail string `json:"detail"` // JSON
}

func audit[Detail any](c *sdk.Call, actor, action string, detail Detail) {
	id := auditNumbers.Next()
	auditLog.Insert(id, &AuditRow{id, c.Now.Unix(), actor, action, string(wire.Marshal(detail))})
}
