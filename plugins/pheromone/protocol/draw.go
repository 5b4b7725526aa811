package main

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type batchKey struct {
	Block  int64
	Number int
}

// What blocks have yet to credit, in batches that one call can.
var owed = sdk.NewMap[batchKey, []slots.Payment]("owed")

const paymentsPerBatch = 200

// closeBlock names the block of the chain that will seed the draw. It goes by the later of
// the two clocks, so that the seed is still to come even if the host's is slow or it was down.
func closeBlock(c *sdk.Call, number int64) error {
	block := blocks.Load(number)
	newest := chain().NewestBlock()
	if newest.Get() == nil {
		return awaitChain(c, closing, block, newest.Unavailable())
	}
	block.SeedAfter = max(now(c), Seconds(newest.Get().Time)) + params.Mining.DrawDelay
	blocks.Set(number, block)
	drawing.Set(keyOf(number), (now(c) + params.Mining.DrawDelay + 1).time())
	return nil
}

// awaitChain asks again ever more rarely, as each try is an entry of the journal.
func awaitChain(c *sdk.Call, step sdk.Timer, block *Block, reason string) error {
	if reason != abi.ReasonUnconfirmed && reason != abi.ReasonUnreachable {
		return errors.New("the chain's blocks cannot be read: " + reason)
	}
	step.Set(keyOf(block.Number), c.Now.Add(min(time.Second+c.Now.Sub(block.ClosesAt.time())/10, 10*time.Minute)))
	return nil
}

func drawBlock(c *sdk.Call, number int64) error {
	block := blocks.Load(number)
	seed := chain().BlockAfter(block.SeedAfter.time())
	if block.Seed = seed.Get(); block.Seed == nil {
		return awaitChain(c, drawing, block, seed.Unavailable())
	}
	tally := slots.Tally{Seed: block.Seed.Hash, Reward: block.Reward}
	for member := range members.After(memberKey{Block: number}).Values() {
		if member.Block != number {
			break
		}
		tally.Members = append(tally.Members, member.Member)
	}
	draw := miningRule.At(block.Version).Run(tally)
	if err := checkDraw(tally, draw); err != nil {
		return err
	}
	block.Winner = draw.Colony
	for batch := range slices.Chunk(draw.Payments, paymentsPerBatch) {
		block.Batches++
		owed.Insert(batchKey{number, block.Batches}, &batch)
	}
	blocks.Set(number, block)
	crediting.Set(keyOf(number), c.Now)
	return nil
}

// checkDraw holds whichever rule is in the slot to what its contract cannot say.
func checkDraw(tally slots.Tally, draw *slots.Draw) error {
	unpaid, total := map[sdk.Address]bool{}, sdk.Amount{}
	for _, member := range tally.Members {
		if member.Colony == draw.Colony {
			unpaid[member.Wallet] = true
		}
	}
	for _, payment := range draw.Payments {
		if !unpaid[payment.Wallet] {
			return fmt.Errorf("the mining rule pays %s twice, or though it has no share for colony %d", payment.Wallet, draw.Colony)
		}
		unpaid[payment.Wallet], total = false, total.Add(payment.Amount)
	}
	if total.Cmp(tally.Reward) != 0 {
		return fmt.Errorf("the mining rule pays %s of a reward of %s", total, tally.Reward)
	}
	return nil
}

// creditBlock pays one batch, or as much of it as the charter's caps have room for.
func creditBlock(c *sdk.Call, number int64) error {
	block, key := blocks.Load(number), keyOf(number)
	batch := batchKey{number, block.Batches}
	for left := *owed.Load(batch); len(left) > 0; left = left[1:] {
		if denial := block.credit(left[0]); denial != nil {
			owed.Set(batch, &left)
			return waitOut(denial, crediting, key)
		}
	}
	owed.Delete(batch)
	block.Batches--
	if block.Paid = block.Batches == 0; !block.Paid {
		crediting.Set(key, c.Now)
	}
	blocks.Set(number, block)
	return nil
}

func (b *Block) credit(payment slots.Payment) *abi.Denial {
	if payment.Amount.IsZero() {
		return nil
	}
	denial := pher.Issue("block/"+keyOf(b.Number)+"/"+string(payment.Wallet), payment.Wallet, payment.Amount)
	if denial == nil {
		members.Update(memberKey{b.Number, b.Winner, payment.Wallet}, func(m *Member) { m.Pay = payment.Amount })
	}
	return denial
}
