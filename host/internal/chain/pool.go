package chain

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

const (
	maxInFlight  = 16 // reads of one chain; each has one request open at a time
	maxAttempts  = 3  // for each node in one read
	firstBackoff = 200 * time.Millisecond
	probeTimeout = 2 * time.Second
)

// pool is the nodes of one chain.
type pool struct {
	settings
	nodes     []*node
	preferred atomic.Int64 // the node that last gave an answer, so that a dead one is not always waited for
	slots     chan struct{}
	explorer  *explorer // or nil
}

func newPool(ctx context.Context, s settings, client *http.Client, log *slog.Logger) (*pool, error) {
	p := &pool{settings: s, slots: make(chan struct{}, maxInFlight), explorer: newExplorer(s, client)}
	for i, url := range s.urls {
		n, err := newNode(ctx, url, s.id, client, log.With("chain", s.name, "url", i+1))
		if err != nil {
			return nil, fmt.Errorf("chain %s: RPC URL %d: %w", s.name, i+1, err)
		}
		p.nodes = append(p.nodes, n)
	}
	return p, nil
}

// probe asks all the nodes at once which chain they are on, and fails if any names another.
func (p *pool) probe(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, min(probeTimeout, p.timeout))
	defer cancel()
	failures := make([]error, len(p.nodes))
	var probes sync.WaitGroup
	for i, n := range p.nodes {
		probes.Go(func() {
			err := n.verify(ctx)
			if errors.As(err, new(*wrongChain)) {
				failures[i] = fmt.Errorf("chain %s: RPC URL %d: %w; correct the URL, or the chain's name or id", p.name, i+1, err)
				return
			}
			n.report(err)
		})
	}
	probes.Wait()
	return errors.Join(failures...)
}

// question is all the requests of one read. One node answers them all, so that they agree.
type question func(ctx context.Context, n *node) error

// ask puts q to the nodes in turn until one answers, and tries again those whose faults may pass.
func (p *pool) ask(caller context.Context, q question) error {
	ctx, cancel := context.WithTimeout(caller, p.timeout)
	defer cancel()
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return p.failure(caller, errors.New("timed out behind other reads"))
	}

	outcomes := make([]error, len(p.nodes))
	due := p.inOrder()
	for attempt := 1; ; attempt++ {
		var again []int
		for turn, i := range due {
			outcomes[i] = p.nodes[i].answer(ctx, shareOfTime(ctx, len(due)-turn), q)
			if caller.Err() == nil {
				p.nodes[i].report(outcomes[i])
			}
			if outcomes[i] == nil {
				p.preferred.Store(int64(i))
				return nil
			}
			if mayPass(outcomes[i]) {
				again = append(again, i)
			}
		}
		err := verdict(outcomes)
		if len(again) == 0 || errors.Is(err, ErrUnconfirmed) || attempt == maxAttempts || !backOff(ctx, attempt) {
			return p.failure(caller, err)
		}
		due = again
	}
}

// inOrder lists the nodes, starting from the preferred one.
func (p *pool) inOrder() []int {
	first := int(p.preferred.Load())
	order := make([]int, len(p.nodes))
	for i := range order {
		order[i] = (first + i) % len(order)
	}
	return order
}

// shareOfTime divides the time left, so that a node that hangs leaves some for the others.
func shareOfTime(ctx context.Context, nodes int) time.Duration {
	deadline, _ := ctx.Deadline()
	return time.Until(deadline) / time.Duration(nodes)
}

// verdict picks the outcome that says most. A node that has seen the transaction outranks
// one that failed, which outranks any number that have not seen it: they may be lagging.
func verdict(outcomes []error) error {
	rank := func(err error) int {
		switch {
		case errors.Is(err, ErrUnconfirmed):
			return 3
		case errors.Is(err, ErrNotFound):
			return 1
		case errors.As(err, new(*wrongChain)):
			return 0
		}
		return 2
	}
	best := outcomes[0]
	for _, err := range outcomes[1:] {
		if rank(err) > rank(best) {
			best = err
		}
	}
	return best
}

// backOff waits before another attempt, and reports whether there is still time for one.
func backOff(ctx context.Context, attempt int) bool {
	longest := firstBackoff << (attempt - 1)
	select {
	case <-time.After(longest/2 + rand.N(longest/2)):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

func (p *pool) failure(caller context.Context, err error) error {
	if caller.Err() != nil {
		err = caller.Err()
	}
	return fmt.Errorf("chain %s: %w", p.name, err)
}
