package devchain

import (
	"math/big"
	"sync"
	"time"
)

// Head is the number of the newest block.
func (c *Chain) Head() uint64 {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.eth.BlockChain().CurrentBlock().Number.Uint64()
}

// Mine adds blocks, filled from the pool.
func (c *Chain) Mine(blocks int) {
	c.t.Helper()
	for range blocks {
		if err := c.mineFromPool(); err != nil {
			c.t.Errorf("devchain: mining: %v", err) // not Fatal, which only the test's own goroutine may call
			return
		}
	}
}

func (c *Chain) mineFromPool() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	// The pool promotes what it has accepted in the background.
	if err := c.eth.TxPool().Sync(); err != nil {
		return err
	}
	return c.extend(contents{fromPool: true})
}

// MineEvery mines a block every d until the test ends or stop is called. Once stop returns, it adds no more.
func (c *Chain) MineEvery(d time.Duration) (stop func()) {
	stopping := make(chan struct{})
	var mining sync.WaitGroup
	mining.Go(func() {
		ticker := time.NewTicker(d)
		defer ticker.Stop()
		for {
			select {
			case <-ticker.C:
				c.Mine(1)
			case <-stopping:
				return
			}
		}
	})
	stop = sync.OnceFunc(func() {
		close(stopping)
		mining.Wait()
	})
	c.t.Cleanup(stop)
	return stop
}

// SetMinTip leaves transactions that tip less than wei per gas in the pool, unmined. It starts at 0.
// The node's fee suggestions know nothing of it.
func (c *Chain) SetMinTip(wei *big.Int) {
	c.t.Helper()
	must(c.t, c.eth.Miner().SetGasTip(new(big.Int).Set(wei)))
}

// DropPending forgets every transaction in the pool.
func (c *Chain) DropPending() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.eth.TxPool().Clear()
}
