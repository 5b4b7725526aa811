package main

import (
	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type ProfileView struct {
	Profile
	SpentToday string `json:"spentToday"`
}

func (p *Profile) view(c *sdk.Call) *ProfileView { return &ProfileView{*p, spentToday(c, p.ID)} }

func readProfile(c *sdk.Call, in ProfileRef) (*ProfileView, error) {
	p, err := in.find(c)
	if err != nil {
		return nil, err
	}
	return p.view(c), nil
}

type FlowView struct {
	Flow
	Receipt *Retained `json:"receipt,omitempty"`
}

// Retained has what the profile's retention mode asks for.
type Retained struct {
	ID           string  `json:"id"`
	Completeness Shown   `json:"completeness"`
	URL          *string `json:"url"`
	Bundle       *Bundle `json:"bundle"`
}

func (f *Flow) view() *FlowView {
	view := &FlowView{Flow: *f}
	if f.Status == complete {
		b := &receipts.Load(f.Simulation.NoteBoxID).Bundle
		view.Receipt = &Retained{ID: b.ID, Completeness: b.Completeness, URL: b.PublicURL}
		if f.Retention != slots.PublicOnly {
			view.Receipt.Bundle = b
		}
	}
	return view
}

func readFlow(c *sdk.Call, in FlowRef) (*FlowView, error) {
	f, err := in.find(c)
	if err != nil {
		return nil, err
	}
	return f.view(), nil
}

type List[V any] struct {
	Items      []*V   `json:"items"`
	NextCursor string `json:"nextCursor,omitempty"`
}

func newestOf[V any](all sdk.Range[V], paging sdk.Paging) (List[V], error) {
	page, err := all.Descending().Page(paging)
	return List[V](page), err
}

func listProfiles(c *sdk.Call, paging sdk.Paging) (List[Profile], error) {
	return newestOf(profilesOf.In(c.Caller), paging)
}

// shelf holds a wallet's flows of one status, or with none, all of them.
type shelf struct {
	Wallet sdk.Address
	Status Status
}

var flowsOn = sdk.NewIndex(flows, "shelf", func(f *Flow) ([]shelf, int64) {
	return []shelf{{f.Agent, ""}, {f.Agent, f.Status}, {f.Owner, ""}, {f.Owner, f.Status}}, int64(f.StartedAt)
})

type FlowFilter struct {
	sdk.Paging
	Status Status `json:"status"`
}

func listFlows(c *sdk.Call, in FlowFilter) (List[Flow], error) {
	return newestOf(flowsOn.In(shelf{c.Caller, in.Status}), in.Paging)
}
