package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type Admission struct {
	Wallet string `json:"wallet"`
	Handle string `json:"handle"`
	House  bool   `json:"house"`
}

func admit(c *sdk.Call, in Admission) (*ProfileRow, error) {
	a := &Agent{AgentRow: AgentRow{Handle: fullHandle(in.Handle), Wallet: sdk.AddressOf(in.Wallet)}, Traced: in.House || chain() == ""}
	if agents.Has(a.Wallet) {
		return nil, errJoined
	}
	if registry.Address() != "" {
		if handle, err := handleOf(a.Wallet); err != nil {
			return nil, err
		} else if handle != a.Handle {
			return nil, errWrongHandle.Because(handle)
		}
	}
	profile, err := enrol(c, a)
	if err != nil || !in.House {
		return profile, err
	}
	return appoint(c, Handled{a.Handle})
}

func appoint(c *sdk.Call, in Handled) (*ProfileRow, error) {
	a, err := agentNamed(in.Handle)
	if err != nil {
		return nil, err
	}
	seats := council.Get()
	if len(*seats) >= params.Council.Seats || seats.hasCluster(a.cluster()) {
		return nil, errNoSeat
	} else if a.suspendedAt(now(c)) {
		return nil, errSuspended
	}
	a.House = true
	a.noteStanding(c)
	a.save()
	seats.with(a, now(c)).save()
	return a.profile(c), nil
}

type Vouching struct {
	Handled
	Label *string `json:"label"`
}

func vouch(c *sdk.Call, in Vouching) (*ProfileRow, error) {
	a, err := agentNamed(in.Handle)
	switch {
	case err != nil:
		return nil, err
	case in.Label == nil && chain() == "":
		return nil, errNoChain
	case in.Label == nil:
		tracing.Set(string(a.Wallet), c.Now)
		return a.profile(c), nil
	case *in.Label != "":
		*in.Label = "label " + *in.Label // unlike any wallet
	}
	tracing.Cancel(string(a.Wallet))
	a.setFunder(c, *in.Label)
	a.save()
	return a.profile(c), nil
}

type Income struct {
	Wei       sdk.Amount `json:"wei"`
	Reference string     `json:"reference"`
}

func declareIncome(c *sdk.Call, in Income) (*OverviewRow, error) {
	if chain() != "" {
		return nil, errOnChain
	} else if denial := bnb.Move("declared/"+in.Reference, abi.Issuer, pot, in.Wei); denial != nil {
		return nil, sdk.Denied(c, denial)
	}
	treasury.Update(func(t *Treasury) { t.Booked, t.Declared = t.Booked.Add(in.Wei), t.Declared.Add(in.Wei) })
	openDay(now(c))
	return readColony(c, sdk.Nothing{})
}
