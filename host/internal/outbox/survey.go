package outbox

import (
	"cmp"
	"context"
	"errors"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/effect"
)

// survey finds a wallet's transactions by their nonces. JSON-RPC has no method for that, so it reads
// blocks, newest first, and skips those that the node's old state shows to hold none. It can be resumed.
type survey struct {
	chain       chain.Chain
	address     string
	from, end   uint64 // the nonces wanted
	head, block uint64 // where it began; all blocks after block have been dealt with
	thorough    bool   // it skips none
	found       map[uint64]sighting
	done        bool
}

type sighting struct {
	effect.Observed
	content effect.Content
}

func newSurvey(ctx context.Context, on chain.Chain, nonces *effect.Lane) (*survey, error) {
	block, err := on.Confirmed(ctx)
	if err != nil {
		return nil, err
	}
	end, err := on.NonceAt(ctx, nonces.Address, block)
	if err != nil {
		return nil, err
	}
	account, err := on.Account(ctx, nonces.Address)
	if err != nil {
		return nil, err
	} else if account.Known > max(end, nonces.Next) {
		return nil, errors.New("some transactions that the journal lacks are not confirmed yet; see that nothing else is using the key, and try again when they are")
	}
	return &survey{
		chain: on, address: nonces.Address, from: nonces.Open, end: max(end, nonces.Open),
		head: max(account.Head, block), block: max(account.Head, block), found: map[uint64]sighting{},
	}, nil
}

func (s *survey) run(ctx context.Context) error {
	for hasHistory := true; uint64(len(s.found)) < s.end-s.from; {
		if s.done && s.thorough {
			break
		} else if s.done {
			// Some nodes give a wrong nonce, and no error, for state that they have pruned. Only blocks show that a transaction is not there.
			s.block, s.thorough, s.done = s.head, true, false
		}
		width := uint64(4 * requestsAtOnce)
		if hasHistory = hasHistory && !s.thorough && s.skipQuietBlocks(ctx); hasHistory {
			width = 1
		}
		if !s.done {
			if err := s.read(ctx, min(width, s.block+1)); err != nil {
				return err
			}
		}
	}
	return nil
}

// skipQuietBlocks moves to the block of the newest transaction that is left, or as near as the node can tell.
func (s *survey) skipQuietBlocks(ctx context.Context) (hasHistory bool) {
	count, err := s.chain.NonceAt(ctx, s.address, s.block)
	if err != nil {
		return false
	}
	s.done = count <= s.from
	// The stride doubles until it oversteps, and then halves.
	for stride, growing := uint64(1), true; !s.done && stride > 0 && s.block > 0; {
		earlier := s.block - min(stride, s.block)
		before, err := s.chain.NonceAt(ctx, s.address, earlier)
		if err != nil {
			return false
		}
		if before == count {
			s.block = earlier
		} else {
			growing = false
		}
		if growing {
			stride *= 2
		} else {
			stride /= 2
		}
	}
	return true
}

func (s *survey) read(ctx context.Context, width uint64) error {
	blocks := make([]uint64, width)
	for i := range blocks {
		blocks[i] = s.block - uint64(i)
	}
	lists, errs := inParallel(blocks, func(block uint64) ([]chain.Transaction, error) { return s.chain.SentBy(ctx, s.address, block) })
	var wanted []chain.Transaction
	reachedFirst := width > s.block
	for _, txs := range lists {
		for _, tx := range txs {
			if reachedFirst = reachedFirst || tx.Nonce <= s.from; tx.Nonce >= s.from && tx.Nonce < s.end {
				wanted = append(wanted, tx)
			}
		}
	}
	sightings, receiptErrs := inParallel(wanted, func(tx chain.Transaction) (sighting, error) {
		receipt, err := s.chain.Receipt(ctx, tx.Hash)
		if err != nil {
			return sighting{}, err
		}
		content := effect.Content{To: tx.To, Value: tx.Value, Data: tx.Data}
		return sighting{effect.Observed{Mined: minedAs(receipt), Digest: content.Digest()}, content}, nil
	})
	if err := cmp.Or(append(errs, receiptErrs...)...); err != nil {
		return err
	}
	for i, tx := range wanted {
		s.found[tx.Nonce] = sightings[i]
	}
	s.block, s.done = s.block-min(width, s.block), reachedFirst
	return nil
}
