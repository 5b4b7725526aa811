// Package simulation runs a real network in a made-up world, to write a history for skep replay.
// Wallets are names, time passes when told to, and chains say what was canned.
// The same calls in the same order give the same export, byte for byte.
package simulation

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/big"
	"time"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/export"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/virtual"
	"github.com/skephost/skep/host/internal/workshop"
)

// Options says which network to start.
type Options struct {
	Bundle  string   // a stock network's name, or a .skep file
	Charter string   // a CUE or JSON file to lay over the stock charter; with none, a .skep file can pay and read nothing
	Params  []string // each as KEY=VALUE, as --set takes it
	Seed    string   // ids and draws follow from it
	Start   time.Time

	DeployedOn string // the chain of its contracts and wallets, if it is to have any
}

// Network is a fresh network, on the engine of a live host. Only one goroutine may drive it.
type Network struct {
	shop     *workshop.Workshop
	template *virtual.Template
	virtual  *virtual.Network
	received map[string]*big.Int // coin, by the name of a wallet of the host's
}

// Start installs a network in a temporary directory, which [Network.Close] removes.
func Start(ctx context.Context, o Options) (_ *Network, err error) {
	n := &Network{received: map[string]*big.Int{}}
	if n.shop, err = workshop.Open(slog.Default()); err != nil {
		return nil, err
	}
	if err := n.install(ctx, o); err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

func (n *Network) install(ctx context.Context, o Options) error {
	found, err := n.shop.Find(ctx, o.Bundle)
	if err != nil {
		return err
	}
	setup := virtual.Setup{Start: o.Start, Seed: o.Seed, DeployedOn: o.DeployedOn}
	if setup.Params, err = paramsOf(found, o.Params); err != nil {
		return err
	}
	if setup.Charter, err = charterIn(o.Charter); err != nil {
		return err
	}
	if n.template, err = virtual.Compile(n.shop.Runtime, found.Bundle, found.Charter); err != nil {
		return err
	}
	n.virtual, err = n.template.Start(setup)
	return err
}

func paramsOf(found workshop.Found, set []string) (jsontree.Object, error) {
	settings, settingsErr := change.Assignments(set, "a param is set as KEY=VALUE")
	defaults, defaultsErr := found.Params(nil)
	if err := errors.Join(settingsErr, defaultsErr); err != nil {
		return nil, err
	}
	params, err := jsontree.ParseObject(defaults)
	for _, setting := range settings {
		params = change.WithParam(params, setting)
	}
	return params, err
}

func charterIn(file string) (jsontree.Object, error) {
	if file == "" {
		return nil, nil
	}
	document, err := cuedoc.Amendment(file)
	if err != nil {
		return nil, err
	}
	return jsontree.ParseObject(document)
}

// Close stops the network and removes its data.
func (n *Network) Close() (err error) {
	if n.virtual != nil {
		err = n.virtual.Close()
	}
	if n.template != nil {
		err = errors.Join(err, n.template.Close())
	}
	return errors.Join(err, n.shop.Close())
}

// Now returns the network's time.
func (n *Network) Now() time.Time { return n.virtual.Now() }

// Wait lets time pass, which may be none, and fires each timer at its own time.
func (n *Network) Wait(ctx context.Context, d time.Duration) error {
	return errors.Join(n.virtual.Wait(ctx, d), n.trouble())
}

// trouble keeps a broken simulation from passing for a network that pays little.
func (n *Network) trouble() error {
	for _, note := range n.virtual.Log.Take() {
		if note.Fault {
			return fmt.Errorf("at %s %s: %s\n%s", note.At.Format(time.RFC3339), note.Message, note.Cause(), note.Stack)
		}
	}
	if missing := n.virtual.Facts.Missing(); len(missing) > 0 {
		return fmt.Errorf("the network asked for %s; can that fact before the call, and forget it later", missing[0])
	}
	return nil
}

// Balances returns, in whole tokens, what each account holds of an asset. A wallet's account is its address.
func (n *Network) Balances(asset string) (map[string]string, error) { return n.virtual.Balances(asset) }

// Commit is one of the network's site. Its outcome is told at the next [Network.Wait].
type Commit = virtual.Commit

// Commits returns all of them, oldest first.
func (n *Network) Commits() ([]Commit, error) { return n.virtual.Commits() }

// Export writes the whole history as skep export --secrets would, and returns how many entries it has.
func (n *Network) Export(to io.Writer) (entries uint64, err error) {
	books, err := n.virtual.Engine.Books()
	if err != nil {
		return 0, err
	}
	defer books.Close()
	return books.Head.Seq, export.Write(to, books, export.Options{Now: n.Now(), Running: true, Secrets: true})
}
