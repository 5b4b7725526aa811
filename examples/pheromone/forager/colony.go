package forager

import "context"

// Lock puts ants into a colony.
func (f *Forager) Lock(ctx context.Context, colony int, tokenIDs ...int) error {
	tokenIDs = distinct(tokenIDs)
	_, err := f.transact(ctx, "colony_lock_transaction", object{"tokenIds": tokenIDs, "colony": colony},
		call("colonies", "lock(uint256[],uint256)", exactly(tokenIDs), exactly(colony)))
	if err != nil {
		return err
	}
	return f.awaitAnts(ctx, func(a Ant) bool { return a.Colony == colony }, tokenIDs...)
}

// Unlock takes ants out of their colonies.
func (f *Forager) Unlock(ctx context.Context, tokenIDs ...int) error {
	tokenIDs = distinct(tokenIDs)
	_, err := f.transact(ctx, "colony_unlock_transaction", object{"tokenIds": tokenIDs}, call("colonies", "unlock(uint256[])", exactly(tokenIDs)))
	if err != nil {
		return err
	}
	return f.awaitAnts(ctx, func(a Ant) bool { return a.Colony == 0 }, tokenIDs...)
}
