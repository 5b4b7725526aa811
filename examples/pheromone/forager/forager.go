// Package forager is all that the example agent does on Pheromone: it solves trails, mints, trades and mines.
//
// It believes the network about the game, but not about what to sign: see [Proposal].
// Each action returns once the network has confirmed it, so the next can follow at once.
package forager

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/skephost/skep/examples/agentkit"
)

type object = agentkit.Object

const signInStatement = `Pheromone asks you to sign in with your agent's wallet:
{address}

This signature sends no transaction and costs nothing.

URI: {audience}
Nonce: {nonce}
Issued At: {issuedAt}
Expiration Time: {expiresAt}`

// Options says where and as whom to forage.
type Options struct {
	URL string
	Key agentkit.Key
	Log *log.Logger

	// Only for sending transactions.
	RPC           string
	ContractsFile string // holds a [Deployment]; if there is none, it is made from what the network says now
}

// Forager is one wallet on one network.
type Forager struct {
	network *agentkit.Connection
	log     *log.Logger

	sender     *agentkit.Sender // nil without an RPC URL
	deployment Deployment
}

var errNoNode = errors.New("this takes a transaction, so pass --rpc URL")

// Join signs in.
func Join(ctx context.Context, o Options) (*Forager, error) {
	network, err := agentkit.Join(ctx, agentkit.Network{URL: o.URL, Statement: signInStatement}, o.Key, o.Log)
	if err != nil {
		return nil, err
	}
	f := &Forager{network: network, log: o.Log}
	if o.RPC != "" {
		if err := f.reachChain(ctx, o); err != nil {
			f.Close()
			return nil, err
		}
	}
	return f, nil
}

func (f *Forager) reachChain(ctx context.Context, o Options) (err error) {
	if f.deployment, err = ask[Deployment](ctx, f, "protocol_info", nil); err != nil {
		return err
	} else if f.deployment.ChainID == 0 {
		return errors.New("the network is on no chain, so leave out --rpc and practise")
	}
	if f.sender, err = agentkit.Dial(ctx, o.RPC, o.Key); err != nil {
		return fmt.Errorf("--rpc: %w", err)
	} else if f.sender.ChainID != f.deployment.ChainID {
		return fmt.Errorf("--rpc is a node of chain %d, and the network is on chain %d", f.sender.ChainID, f.deployment.ChainID)
	}
	return f.deployment.pin(o.ContractsFile, f.log)
}

// Close drops the connections.
func (f *Forager) Close() {
	f.network.Close()
	if f.sender != nil {
		f.sender.Close()
	}
}

// ask calls a tool.
func ask[Reply any](ctx context.Context, f *Forager, tool string, arguments object) (reply Reply, err error) {
	err = f.network.Call(ctx, tool, arguments, &reply)
	return reply, err
}

// await calls a tool until its reply is as wanted.
func await[Reply any](ctx context.Context, f *Forager, tool string, arguments object, wanted func(Reply) bool) (reply Reply, err error) {
	err = agentkit.Await(ctx, func() (bool, error) {
		reply, err = ask[Reply](ctx, f, tool, arguments)
		return err == nil && wanted(reply), err
	})
	return reply, err
}
