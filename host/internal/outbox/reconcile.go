package outbox

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/policy"
)

// searchTime keeps a request short. A longer search goes on with the next one.
const searchTime = 20 * time.Second

// Reconciliation is what one wallet has sent that the journal does not have as confirmed.
type Reconciliation struct {
	Wallet  string `json:"wallet"`
	Address string `json:"address"`

	// SearchingAt is the block that an unfinished search has come down to. Ask again to go on.
	SearchingAt  uint64     `json:"searchingAt,omitempty"`
	Transactions []Sighting `json:"transactions"`
	Applied      bool       `json:"applied"`
}

// Sighting is one of those transactions.
type Sighting struct {
	Nonce uint64 `json:"nonce"`
	effect.Mined
	To     string `json:"to"`
	Moves  string `json:"moves,omitempty"`  // as in "10 GOLD to 0x…"
	Effect string `json:"effect,omitempty"` // the key of the unfinished effect that it carried out
}

// Reconcile looks on the chain for what the journal lacks, for each wallet that has stopped for that.
// With apply, it takes that into the journal: what was paid is not paid again, and the rest goes on.
func (o *Outbox) Reconcile(ctx context.Context, apply bool) ([]Reconciliation, error) {
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	all := []Reconciliation{}
	for _, l := range o.lanes {
		r, err := l.reconcile(ctx, apply)
		if err != nil {
			return nil, fmt.Errorf("wallet %s: %w", l.name, err)
		}
		if r != nil {
			if all = append(all, *r); r.SearchingAt != 0 {
				break
			}
		}
	}
	return all, nil
}

func (l *lane) reconcile(ctx context.Context, apply bool) (*Reconciliation, error) {
	l.surveying.Lock()
	defer l.surveying.Unlock()
	nonces, err := l.nonces()
	if nonces == nil {
		return nil, err
	}
	if stopped, err := l.hasStopped(ctx, nonces); err != nil {
		return nil, err
	} else if !stopped {
		l.survey = nil
		return nil, nil
	}
	if l.survey == nil || l.survey.end <= nonces.Open || l.survey.address != nonces.Address {
		if l.survey, err = newSurvey(ctx, l.chain, nonces); err != nil {
			return nil, err
		}
	}
	r := &Reconciliation{Wallet: l.name, Address: nonces.Address, Transactions: []Sighting{}}
	if err := l.survey.run(ctx); errors.Is(ctx.Err(), context.DeadlineExceeded) && err != nil {
		r.SearchingAt = max(l.survey.block, 1)
		return r, nil
	} else if err != nil {
		return nil, err
	}
	if r.Transactions, err = l.sightings(nonces); err != nil || !apply {
		return r, err
	}
	r.Applied = true
	return r, l.adoptSurvey(nonces.Open)
}

// hasStopped reports that the chain is ahead, or has used the lowest open nonce and shows no receipt of the journal's for it.
func (l *lane) hasStopped(ctx context.Context, nonces *effect.Lane) (bool, error) {
	account, err := l.chain.Account(ctx, nonces.Address)
	if err != nil || nonces.Ahead {
		return nonces.Ahead, err
	}
	// An idle lane may not have noticed yet. The journal is read after the chain, so it has all that the lane itself has sent.
	if since, err := l.nonces(); err != nil || since.Address == nonces.Address && account.Known > since.Next {
		return true, err
	}
	flights, err := l.flights(nonces.Open, min(account.Mined, nonces.Next, nonces.Open+1))
	if len(flights) == 0 {
		return false, err
	}
	_, err = l.minedVersion(ctx, flights[0])
	return err != nil && !errors.Is(err, chain.ErrUnconfirmed), nil
}

// sightings is for the operator's eyes. The journal does its own matching.
func (l *lane) sightings(nonces *effect.Lane) ([]Sighting, error) {
	state := l.network.Snapshot()
	defer state.Discard()
	places, placesErr := effect.Transactions(l.name).After(state, 0, math.MaxInt)
	flights, flightsErr := l.flights(nonces.Open, nonces.Next)
	deployment, deploymentErr := effect.Deployed(state)
	if err := errors.Join(placesErr, flightsErr, deploymentErr); err != nil {
		return nil, err
	}
	for _, flight := range slices.Backward(flights) {
		places = slices.Insert(places, 0, effect.Place{Key: flight.Key})
	}
	unfinished := map[string][]string{} // keys by digest
	for _, place := range places {
		e, err := effect.Load(state, place.Key)
		if err != nil {
			return nil, err
		}
		unfinished[e.Content.Digest()] = append(unfinished[e.Content.Digest()], place.Key)
	}

	sightings := []Sighting{}
	for nonce := nonces.Open; nonce < l.survey.end; nonce++ {
		found := l.survey.found[nonce]
		s := Sighting{Nonce: nonce, Mined: found.Mined, To: found.content.To}
		if s.To != "" {
			s.Moves = describe(found.content, l.network.Program().Charter, deployment)
		}
		if keys := unfinished[found.Digest]; len(keys) > 0 && !found.Reverted {
			s.Effect, unfinished[found.Digest] = keys[0], keys[1:]
		}
		sightings = append(sightings, s)
	}
	return sightings, nil
}

func describe(content effect.Content, charter *policy.Charter, at *effect.Deployment) string {
	m, direction := content.Movement(charter, at), "to"
	if m == nil {
		return ""
	} else if m.Amount.Sign() < 0 {
		direction = "from"
	}
	return fmt.Sprintf("%s %s %s %s", chain.InUnits(new(big.Int).Abs(m.Amount), int(charter.OnChain[m.Asset].Decimals)), m.Asset, direction, m.Wallet)
}

func (l *lane) adoptSurvey(open uint64) error {
	const perEntry = 256
	l.proven.Store(false)
	for more := true; more; open += perEntry {
		more = open+perEntry < l.survey.end
		part := effect.Reconciled{Wallet: l.name, Nonce: open, More: more}
		for nonce := open; nonce < min(open+perEntry, l.survey.end); nonce++ {
			part.Txs = append(part.Txs, l.survey.found[nonce].Observed)
		}
		if err := l.network.Record(part); errors.Is(err, effect.ErrStale) {
			return errors.New("some of its transactions were confirmed meanwhile; try again")
		} else if err != nil {
			return err
		}
	}
	l.survey = nil
	return nil
}
