package main

import (
	"strconv"

	"github.com/skephost/skep/plugins/gradience/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type AgentRow struct {
	Address      string   `json:"address"`
	Fee          string   `json:"fee,omitempty"`
	Capabilities []string `json:"capabilities"`

	// Of an outside agent.
	AgentID     *int64 `json:"agentId,omitempty"`
	Name        string `json:"name,omitempty"`
	Description string `json:"description,omitempty"`
	MetadataURI string `json:"metadataURI,omitempty"`
	Hireable    *bool  `json:"hireable,omitempty"`
	Obstacle    string `json:"obstacle,omitempty"`
}

func (o *Outsider) row() AgentRow {
	row := AgentRow{
		Address: o.Wallet.Checksummed(), Capabilities: o.Capabilities,
		AgentID: &o.ID, Name: o.Name, Description: o.Description, MetadataURI: o.MetadataURI, Hireable: new(o.Obstacle == ""), Obstacle: o.Obstacle,
	}
	if o.Obstacle == "" {
		row.Fee = withUnit(o.Fee)
	}
	return row
}

func listAgents(*sdk.Call, sdk.Nothing) (map[string]AgentRow, error) {
	agents := map[string]AgentRow{}
	add := func(name string, fee USDC, capabilities ...string) {
		agents[name] = AgentRow{Address: walletOf(name).Checksummed(), Fee: withUnit(fee.units()), Capabilities: capabilities}
	}
	add(orchestrator, params.Fees.Orchestrator, "a2a_payment", "hire_agent", "coordinate_workflow", "settle_payments")
	add(slots.PriceOracle, params.Fees.PriceOracle, "fetch_price", "multi_token_price", "price_history")
	add(slots.TradeStrategy, params.Fees.TradeStrategy, "analyze_strategy", "evaluate_risk", "technical_analysis", "condition_check")

	for _, outsider := range listed.All().First(sdk.DefaultPageSize) {
		name := outsider.Name
		for agents[name].Address != "" {
			name += "#" + strconv.FormatInt(outsider.ID, 10)
		}
		agents[name] = outsider.row()
	}
	return agents, nil
}

type RegistryRow struct {
	Agents     []AgentRow `json:"agents"`
	NextCursor string     `json:"nextCursor,omitempty"`
}

func listRegistered(_ *sdk.Call, in sdk.Paging) (RegistryRow, error) {
	page, err := listed.All().Page(in)
	return RegistryRow{sdk.Each(page.Items, (*Outsider).row), page.NextCursor}, err
}
