package main

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"github.com/skephost/skep/plugins/ergo/slots"
	"github.com/skephost/skep/plugins/ergo/utxo"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Mandate is what an owner decides.
type Mandate struct {
	Policy         wire.Raw      `json:"policy"`
	Agents         []sdk.Address `json:"agents"`
	PayerAddresses []string      `json:"payerAddresses"`
}

type Profile struct {
	ID        string      `json:"id"`
	Owner     sdk.Address `json:"owner"`
	Revision  int         `json:"revision"`
	CreatedAt Moment      `json:"createdAt"`
	Mandate
}

// policy is the part of one that the protocol reads itself.
type policy struct {
	Recipients []string `json:"allowed_recipients"`
	Reserves   []string `json:"allowed_reserves"`
	Actions    []string `json:"allowed_actions"`
	Retention  struct {
		Mode string `json:"mode"`
	} `json:"receipt_retention"`
}

var (
	profiles   = sdk.NewMap[string, Profile]("profiles")
	profilesOf = sdk.NewIndex(profiles, "wallet", func(p *Profile) ([]sdk.Address, int64) {
		return append([]sdk.Address{p.Owner}, p.Agents...), int64(p.CreatedAt)
	})
	profilesOwned = sdk.NewMap[sdk.Address, int]("profilesOwned")

	policyCodec = wire.For[policy]()
)

func (m *Mandate) policy() *policy { return sdk.Decode(policyCodec, m.Policy) }

func (m *Mandate) allows(actions ...string) error {
	allowed := m.policy().Actions
	for _, action := range actions {
		if !slices.Contains(allowed, action) {
			return errNotAllowed.Because(action)
		}
	}
	return nil
}

// vet checks what a schema cannot, and puts the agents in one spelling.
func (m *Mandate) vet(owner sdk.Address) error {
	m.Agents = slices.Compact(slices.Sorted(slices.Values(sdk.Each(m.Agents, func(a sdk.Address) sdk.Address { return sdk.AddressOf(string(a)) }))))
	if slices.Contains(m.Agents, owner) {
		return invalid("agents", "the owner cannot be one, or it would confirm its own payments")
	}
	for i, address := range m.PayerAddresses {
		if _, err := utxo.TreeOf(address); err != nil {
			return invalid("payerAddresses."+strconv.Itoa(i), err.Error())
		}
	}
	p := m.policy()
	for i, recipient := range p.Recipients {
		if _, err := utxo.TreeOf(recipient); errors.Is(err, utxo.ErrMainnet) {
			return invalid("policy.allowed_recipients."+strconv.Itoa(i), err.Error())
		}
	}
	if !slots.Distinct(p.Recipients) || !slots.Distinct(p.Reserves) || !slots.Distinct(p.Actions) {
		return invalid("policy", "a list has an entry twice")
	}
	return nil
}

func storeProfile(c *sdk.Call, mandate Mandate) (*ProfileView, error) {
	owned := *cmp.Or(profilesOwned.Get(c.Caller), new(0))
	if owned >= params.ProfilesPerOwner {
		return nil, errManyProfiles
	} else if err := mandate.vet(c.Caller); err != nil {
		return nil, err
	}
	p := &Profile{ID: c.NewID("profile_"), Owner: c.Caller, Revision: 1, CreatedAt: now(c), Mandate: mandate}
	profiles.Insert(p.ID, p)
	profilesOwned.Set(c.Caller, new(owned+1))
	return p.view(c), nil
}

type ProfileRef struct {
	Profile string `json:"profile"`
}

// find shows a profile only to the wallets that it names.
func (ref ProfileRef) find(c *sdk.Call) (*Profile, error) {
	if p := profiles.Get(ref.Profile); p != nil && (p.Owner == c.Caller || slices.Contains(p.Agents, c.Caller)) {
		return p, nil
	}
	return nil, errNoProfile
}

type Replacement struct {
	ProfileRef
	Mandate
}

func replaceProfile(c *sdk.Call, in Replacement) (*ProfileView, error) {
	p, err := in.find(c)
	if err != nil {
		return nil, err
	} else if p.Owner != c.Caller {
		return nil, errNotOwner
	} else if err := in.vet(c.Caller); err != nil {
		return nil, err
	}
	p.Mandate, p.Revision = in.Mandate, p.Revision+1
	profiles.Set(p.ID, p)
	return p.view(c), nil
}
