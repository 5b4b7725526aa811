package main

import sdk "github.com/skephost/skep/sdk-wasm"

type Lock struct {
	Colony    int64 `json:"colony"`
	Transfers int64 `json:"transfers"`
}

type Colony struct {
	ID   int64 `json:"colony"`
	Ants int64 `json:"ants"`
}

var (
	colonies = sdk.NewMap[int64, Colony]("colonies")
	bySize   = sdk.NewOrder(colonies, "size", func(c *Colony) (bool, int64) { return c.Ants > 0, -c.Ants })
)

// colony returns 0 for an ant that is in none.
func (a *Ant) colony() int64 {
	if a.Lock == nil || a.Lock.Transfers != a.Transfers {
		return 0
	}
	return a.Lock.Colony
}

func countAnts(id, more int64) {
	if id != 0 {
		colonies.Set(id, &Colony{id, orZero(colonies.Get(id)).Ants + more})
	}
}

func coloniesAreOpen() bool {
	state := collection.Get()
	return state.OpenedEarly || state.Minted >= fixed.Supply
}

func hearColonies(_ *sdk.Call, e *Event) {
	switch e.Name {
	case "OpenedEarly":
		collection.Update(func(state *Collection) { state.OpenedEarly = true })
	case "Locked":
		changeAnt(e.TokenID.n, func(a *Ant) { a.Lock = &Lock{e.Colony.n, e.TransferCount.n} })
	case "Unlocked":
		changeAnt(e.TokenID.n, func(a *Ant) { a.Lock = nil })
	}
}

type Locking struct {
	Batch
	Colony int64 `json:"colony"`
}

func lockTransaction(c *sdk.Call, in Locking) (Steps, error) {
	if !coloniesAreOpen() {
		return Steps{}, errNotOpen
	}
	for _, id := range in.TokenIDs {
		if _, err := ownAnt(c, id); err != nil {
			return Steps{}, err
		}
	}
	return send(coloniesContract, "lock(uint256[],uint256)", in.distinct(), in.Colony), nil
}

func unlockTransaction(c *sdk.Call, in Batch) (Steps, error) {
	for _, id := range in.TokenIDs {
		if _, err := ownLockedAnt(c, id); err != nil {
			return Steps{}, err
		}
	}
	return send(coloniesContract, "unlock(uint256[])", in.distinct()), nil
}

func ownLockedAnt(c *sdk.Call, id int64) (*Ant, error) {
	ant, err := ownAnt(c, id)
	if err == nil && ant.colony() == 0 {
		return nil, errNotLocked.With("tokenId", keyOf(id))
	}
	return ant, err
}
