package main

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/examples/agentkit"
)

// sighting is a transaction that the agent's owner thinks worth reporting.
type sighting struct {
	chain string
	tx    common.Hash
}

// report files a discovery. The receipt decides its type and its contract.
func (a *agent) report(ctx context.Context, s sighting, note string) error {
	chain := a.chains[s.chain]
	if chain == nil {
		return fmt.Errorf("there is no --rpc for %q", s.chain)
	}
	now := time.Now()
	receipt, err := chain.confirm(ctx, s.tx, now)
	if err != nil {
		return err
	}
	anomaly, shown, err := rarestAnomaly(receipt)
	if err != nil {
		return err
	}
	body := object{
		"chain": s.chain, "anomalyType": anomaly.name, "contractAddress": shown.Contract.Hex(),
		"txHash": s.tx.Hex(), "timestamp": now.Unix(),
	}
	if note != "" {
		body["note"] = note
	}
	switch threadID, err := a.network.contribute(ctx, "discovery", "", body); {
	case agentkit.RefusedWith(err, "duplicate_event"):
		a.log.Printf("%s has been reported already", s.tx)
	case err != nil:
		return err
	default:
		a.log.Printf("%q: reported %s as %s", threadID, s.tx, anomaly.name)
	}
	return nil
}
