package simulation

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Emit gives a watcher one confirmed event. Its arguments are anything that encodes as a JSON object with the declared fields.
func (n *Network) Emit(ctx context.Context, watcher, event string, args any) error {
	fields, err := objectOf(args)
	if err != nil {
		return fmt.Errorf("the args of %s: %w", event, err)
	}
	answer, err := n.virtual.Deliver(ctx, watcher, []virtual.Event{{Name: event, Args: fields}})
	if err == nil && answer.Refused != "" {
		err = fmt.Errorf("the watcher %s refused %s as %s", watcher, event, answer.Refused)
	}
	return errors.Join(err, n.trouble())
}

// ConfirmBlock gives a chain a newest block, of the present time.
func (n *Network) ConfirmBlock(chain, hash string) {
	n.virtual.Facts.AddBlock(chain, abi.Block{Number: n.virtual.NewBlock(), Hash: hash, Time: n.Now().Unix()})
}

// HostAddress returns the address of a wallet of the host's, named as in the charter.
func (n *Network) HostAddress(wallet string) (string, error) {
	at, err := n.deployment()
	if err != nil {
		return "", err
	}
	return at.Wallets[wallet], nil
}

func (n *Network) deployment() (*effect.Deployment, error) {
	at, err := n.virtual.Engine.Deployment()
	if at == nil {
		return nil, cmp.Or(err, errors.New("the network is on no chain; name one as DeployedOn"))
	}
	return at, err
}
