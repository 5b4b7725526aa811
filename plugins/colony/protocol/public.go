package main

import (
	"cmp"

	sdk "github.com/skephost/skep/sdk-wasm"
)

type OverviewRow struct {
	TotalsRow
	Today   DayRow     `json:"today"`
	Council Council    `json:"council"`
	Pot     sdk.Amount `json:"pot"` // carried over or declared; a chain's income is added at midnight
	Reserve sdk.Amount `json:"reserve"`
	ChainID uint64     `json:"chainId,omitempty"` // where pay is sent
	Join    *TermsRow  `json:"join,omitempty"`    // without it, the operator admits agents
}

// TermsRow says how to join: send the fee in this token to the treasury.
type TermsRow struct {
	Chain    string      `json:"chain"`
	ChainID  uint64      `json:"chainId"`
	Token    sdk.Address `json:"token"`
	Fee      sdk.Amount  `json:"fee"`
	Treasury sdk.Address `json:"treasury"`
	Registry sdk.Address `json:"registry"`
}

func readColony(c *sdk.Call, _ sdk.Nothing) (*OverviewRow, error) {
	row := &OverviewRow{TotalsRow: *totals.Get(), Council: *council.Get(), Pot: wholePot(), Reserve: bnb.Balance(reserve)}
	row.Today = cmp.Or(days.Get(today(c)), newDay(now(c))).DayRow
	on := sdk.Deployment()
	if row.ChainID = on.ChainID; takesFees() {
		row.Join = &TermsRow{on.Chain, on.ChainID, usdt.Address(), params.JoinFee, treasuryWallet(), registry.Address()}
	}
	return row, nil
}

func readProposal(_ *sdk.Call, in Named) (*PlanRow, error) {
	p, err := find(proposals, in.ID, errNoProposal)
	if err != nil {
		return nil, err
	}
	return p.plan(), nil
}

func readSubmission(_ *sdk.Call, in Named) (*WorkRow, error) {
	s, err := find(submissions, in.ID, errNoSubmission)
	if err != nil {
		return nil, err
	}
	return s.work(), nil
}
