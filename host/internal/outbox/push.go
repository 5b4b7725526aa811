package outbox

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
)

// push helps along what is not mined: it raises the fees of the stuck, and sends
// again what the nodes have lost. It returns the funds that are left for more.
func (l *lane) push(ctx context.Context, v *view) (funds *big.Int, err error) {
	flights, err := l.flights(v.Mined, v.Next)
	if err != nil {
		return nil, err
	}
	funds = new(big.Int).Set(v.Balance)
	var stuck []*types.Transaction
	for _, flight := range flights {
		tx := new(types.Transaction)
		if err := tx.UnmarshalBinary(flight.Raw); err != nil {
			return nil, err
		}
		funds.Sub(funds, tx.Cost())
		if l.network.Now().Sub(time.UnixMilli(int64(flight.SignedAt))) > l.chain.StuckAfter() {
			stuck = append(stuck, tx)
		}
	}

	from := max(v.Known, v.Mined)
	bids, outbidErr := l.outbid(ctx, v, stuck, funds)
	for _, bid := range bids {
		flights[bid.Nonce-v.Mined].Raw = bid.Raw
	}
	// A node may hold an older version, or be the only one that holds any.
	if len(bids) > 0 || l.network.Now().Sub(l.offeredAt) > l.chain.StuckAfter() {
		from, l.offeredAt = v.Mined, l.network.Now()
	}
	return funds, errors.Join(outbidErr, l.offer(ctx, flights[min(from-v.Mined, uint64(len(flights))):]))
}

func (l *lane) offer(ctx context.Context, flights []*effect.Flight) error {
	if len(flights) == 0 {
		return nil
	}
	raws := make([][]byte, len(flights))
	for i, flight := range flights {
		raws[i] = flight.Raw
	}
	return l.chain.Broadcast(ctx, raws...)
}

// outbid returns the replacements that it has journaled, and takes their extra cost from funds.
func (l *lane) outbid(ctx context.Context, v *view, stuck []*types.Transaction, funds *big.Int) ([]effect.Bid, error) {
	if len(stuck) == 0 || v.Address != l.address {
		return nil, nil
	}
	market, err := l.chain.Market(ctx)
	if err != nil {
		return nil, err
	}
	var bids []effect.Bid
	for _, old := range stuck {
		fees, ok := market.Outbid(chain.FeesOf(old))
		if !ok {
			continue
		}
		same := chain.Message{To: hexutil.Encode(old.To().Bytes()), Value: old.Value(), Data: old.Data()}
		tx, raw, err := l.chain.Sign(l.wallet.Key, same, old.Nonce(), old.Gas(), fees)
		if err != nil {
			return nil, err
		}
		if extra := new(big.Int).Sub(tx.Cost(), old.Cost()); extra.Cmp(funds) <= 0 {
			funds.Sub(funds, extra)
			bids = append(bids, effect.Bid{Nonce: old.Nonce(), Raw: raw})
		}
	}
	if len(bids) == 0 {
		return nil, fmt.Errorf("nonce %d is stuck, and its fees are as high as the market, maxFeeGwei and the wallet's funds allow", stuck[0].Nonce())
	}
	if err := l.network.Record(effect.Outbid{Wallet: l.name, Bids: bids}); err != nil {
		return nil, err
	}
	return bids, nil
}

// refill is for a chain that lacks what was confirmed: the nodes lag, or a reorg went deeper than the
// confirmations. Sending the same bytes again is safe in both cases, and mends the second.
func (l *lane) refill(ctx context.Context, v *view) error {
	var flights []*effect.Flight
	var err error
	if v.Mined >= v.First {
		flights, err = l.flights(v.Mined, min(v.Open, v.Mined+pageSize))
	}
	behind := fmt.Errorf("the chain has %d transactions from %s where %d were confirmed or configured", v.Mined, v.Address, v.Open)
	if len(flights) == 0 {
		// One that reverted is not kept: it may have been paid anew, and could succeed this time.
		behind = fmt.Errorf("%w; unless the nodes lag or the config's nonce is wrong, send any transaction with nonce %d from it", behind, v.Mined)
	}
	return errors.Join(behind, err, l.offer(ctx, flights))
}
