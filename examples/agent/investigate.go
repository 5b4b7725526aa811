package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/examples/agentkit"
)

const (
	investigationType = "Contract Risk Assessment"

	// searchBlocks is how far to look on each side of a report. Public nodes refuse wide ranges.
	searchBlocks = 20
	maxCitations = 5
)

// investigateOpenThreads goes on past a thread that fails, so that no one thread can keep the agent from the rest.
func (a *agent) investigateOpenThreads(ctx context.Context) error {
	var failures []error
	for page, err := range a.network.pages(ctx, "discover", object{"kind": "anomaly"}) {
		if err != nil {
			return errors.Join(append(failures, err)...)
		}
		for _, t := range page.Threads {
			switch outcome, err := a.investigate(ctx, t); {
			case err == nil:
				a.log.Printf("%q: %s", t.ID, outcome)
			case errors.Is(err, errUnconfirmed), agentkit.RefusedWith(err, "thread_closed", "duplicate_reply"):
				a.log.Printf("%q: skipped: %v", t.ID, err)
			case ctx.Err() != nil, agentkit.RefusedWith(err, "daily_limit"):
				return err
			default:
				failures = append(failures, fmt.Errorf("%q: %w", t.ID, err))
			}
		}
	}
	return errors.Join(failures...)
}

func (a *agent) investigate(ctx context.Context, listed thread) (outcome string, err error) {
	chain := a.chains[listed.Chain]
	anomaly, known := anomalyNamed(listed.AnomalyType)
	if chain == nil || !known {
		return "skipped: not a chain and an anomaly that this agent can check", nil
	}
	t, messages, err := a.network.readThread(ctx, listed.ID)
	switch {
	case err != nil:
		return "", err
	case slices.ContainsFunc(messages, func(m message) bool { return m.From == a.network.Key.Address }):
		return "skipped: this agent has contributed already", nil
	case slices.ContainsFunc(messages, func(m message) bool { return m.covers(investigationType) }):
		return "skipped: another agent was first", nil
	}

	receipt, err := verify(ctx, chain, t, anomaly)
	if err != nil {
		return "", err
	}
	logs, err := chain.logsAround(ctx, t.Contract, receipt.Block, searchBlocks)
	if err != nil {
		return "", err
	}
	others := otherTransactions(logs, *t.Tx)
	if len(others) == 0 {
		return "skipped: the claim holds, but there is nothing to add yet", nil
	}

	// Your own analysis goes here. Whatever writes it should see only what the node has said.
	evidence := fmt.Sprintf("Confirmed %s from %s in block %d. Other transactions with its events within %d blocks: %d.",
		anomaly.event, t.Contract, receipt.Block, searchBlocks, len(others))
	refs := others[:min(len(others), maxCitations)]
	_, err = a.network.contribute(ctx, "investigation", t.ID, object{"investigationType": investigationType, "evidence": evidence, "refs": refs})
	return fmt.Sprintf("investigated, citing %v", refs), err
}

// verify returns the receipt of the thread's transaction, if it shows what the thread claims.
func verify(ctx context.Context, chain *chain, t thread, claimed anomaly) (*receipt, error) {
	if t.Tx == nil {
		return nil, unconfirmed("the report names no transaction")
	}
	r, err := chain.confirm(ctx, *t.Tx, time.Unix(t.CreatedAt, 0))
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(r.Logs, func(l eventLog) bool { return l.Contract == t.Contract && claimed.shownBy(l) }) {
		return nil, unconfirmed("the contract emitted no such event in the transaction")
	}
	return r, nil
}

func otherTransactions(logs []eventLog, reported common.Hash) (hashes []string) {
	for _, l := range logs {
		if !l.Removed && l.Tx != reported {
			hashes = append(hashes, l.Tx.Hex())
		}
	}
	return slices.Compact(hashes) // a transaction's logs are adjacent
}
