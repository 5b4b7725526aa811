package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/skephost/skep/plugins/pheromone/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// What a block has yet to credit.
var owed = sdk.NewMap[int64, []slots.Payment]("owed")

const paymentsPerStep = 200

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
	blocks.Set(number, block)
	owed.Set(number, &draw.Payments)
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

func creditBlock(c *sdk.Call, number int64) error {
	block, left, key := blocks.Load(number), *owed.Load(number), keyOf(number)
	crediting.Set(key, c.Now)
	for range min(len(left), paymentsPerStep) {
		if payment := left[0]; !payment.Amount.IsZero() {
			if denial := pher.Issue("block/"+key+"/"+string(payment.Wallet), payment.Wallet, payment.Amount); denial != nil {
				owed.Set(number, &left)
				return waitOut(denial, crediting, key)
			}
			members.Update(memberKey{number, block.Winner, payment.Wallet}, func(m *Member) { m.Pay = payment.Amount })
		}
		left = left[1:]
	}
	if len(left) > 0 {
		owed.Set(number, &left)
		return nil
	}
	block.Paid = true
	blocks.Set(number, block)
	owed.Delete(number)
	crediting.Cancel(key)
	return nil
}
