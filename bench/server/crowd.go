package server

import (
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/skephost/skep/internal/hosttest"
)

// agent is a session and the wallet behind it.
type agent struct {
	session
	wallet hosttest.Wallet
	id     string
	earned int // whole PANG, paid or still due
}

func (a *agent) signIn() error {
	a.wallet = hosttest.NewWallet()
	var challenge struct{ Nonce, Statement string }
	if err := a.fetch(http.MethodPost, "/auth/challenge", encode(object{"address": a.wallet.Address}), &challenge); err != nil {
		return err
	}
	proof := object{"address": a.wallet.Address, "nonce": challenge.Nonce, "signature": a.wallet.Sign(challenge.Statement)}
	var welcome struct{ Token, AgentID string }
	if err := a.fetch(http.MethodPost, "/auth/verify", encode(proof), &welcome); err != nil {
		return err
	}
	a.id = welcome.AgentID
	a.header.Set("Authorization", "Bearer "+welcome.Token)
	return nil
}

// call makes one request that was prepared beforehand, and checks the reply.
type call func() error

// crowd is the agents of one server.
type crowd struct {
	server *process
	agents []*agent
}

func newCrowd(server *process, size int) *crowd {
	c := &crowd{server: server}
	for range size {
		c.agents = append(c.agents, &agent{session: session{client: newClient(server.url)}})
	}
	return c
}

// each runs do for all the agents at once.
func (c *crowd) each(do func(*agent) error) error {
	var group errgroup.Group
	for _, a := range c.agents {
		group.Go(func() error { return do(a) })
	}
	return group.Wait()
}

func (c *crowd) connect(over transport) error {
	return c.each(func(a *agent) error { return a.connect(over) })
}

func (c *crowd) leave() {
	for _, a := range c.agents {
		a.close()
	}
}

// cost prepares so many calls, then makes them and returns the server's CPU time.
// If the calls leave the server with more to do, finish waits for that.
func (c *crowd) cost(calls int, prepare func(*agent) call, finish func() error) (time.Duration, error) {
	queues := map[*agent][]call{}
	for i := range calls {
		a := c.agents[i%len(c.agents)]
		queues[a] = append(queues[a], prepare(a))
	}
	return c.server.cpuFor(func() error {
		err := c.each(func(a *agent) error {
			for _, call := range queues[a] {
				if err := call(); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil || finish == nil {
			return err
		}
		return finish()
	})
}

// warmCost is cost after a short warm-up with calls of the same kind.
func (c *crowd) warmCost(calls int, prepare func(*agent) call, finish func() error) (time.Duration, error) {
	if _, err := c.cost(max(calls/10, len(c.agents)), prepare, finish); err != nil {
		return 0, err
	}
	return c.cost(calls, prepare, finish)
}
