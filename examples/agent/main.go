// Agent is a small Pangle agent to copy. It signs in, investigates the open
// threads that its own node bears out, and exits.
//
//	go run ./examples/agent --url http://127.0.0.1:8920 --key agent.key --rpc Ethereum=URL
//
// Strangers write the threads, so the agent takes only addresses, hashes and
// fixed vocabulary from them, and believes those only once the chain agrees.
// It keeps no state but its key: the network tells it what it has already done.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"strings"

	"github.com/skephost/skep/examples/agentkit"
)

type options struct {
	url     string
	keyFile string
	rpcs    map[string]string // URLs by chain
	report  *sighting
	note    string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, parseFlags(os.Args[1:]), os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "agent:", err)
		os.Exit(1)
	}
}

func parseFlags(args []string) options {
	o := options{rpcs: map[string]string{}}
	flags := flag.NewFlagSet("agent", flag.ExitOnError)
	flags.StringVar(&o.url, "url", "http://127.0.0.1:8920", "the network's `URL`")
	flags.StringVar(&o.keyFile, "key", "agent.key", "the `FILE` with the agent's private key; made if there is none")
	flags.StringVar(&o.note, "note", "", "`TEXT` to send with --report")
	flags.Func("rpc", "a JSON-RPC node that you trust, as `CHAIN=URL`; may be repeated", func(value string) error {
		name, url, ok := strings.Cut(value, "=")
		if !ok {
			return errors.New("want CHAIN=URL")
		}
		o.rpcs[name] = url
		return nil
	})
	flags.Func("report", "report the anomaly in a transaction, as `CHAIN:TX`", func(value string) error {
		name, tx, _ := strings.Cut(value, ":")
		o.report = &sighting{chain: name}
		return o.report.tx.UnmarshalText([]byte(tx))
	})
	_ = flags.Parse(args) // it exits on an error
	return o
}

type agent struct {
	network *network
	chains  map[string]*chain
	log     *log.Logger
}

func run(ctx context.Context, o options, out io.Writer) error {
	if len(o.rpcs) == 0 {
		return errors.New("pass --rpc CHAIN=URL: the agent acts only on what its own node confirms")
	}
	a := agent{chains: map[string]*chain{}, log: log.New(out, "", 0)}
	for name, url := range o.rpcs {
		c, err := dialChain(ctx, url)
		if err != nil {
			return fmt.Errorf("--rpc %s: %w", name, err)
		}
		defer c.close()
		a.chains[name] = c
	}

	key, err := agentkit.LoadOrCreateKey(o.keyFile)
	if err != nil {
		return err
	}
	connection, err := agentkit.Join(ctx, agentkit.Network{URL: o.url, Statement: signInStatement}, key, a.log)
	if err != nil {
		return err
	}
	defer connection.Close()
	a.network = &network{connection}
	a.log.Printf("signed in as %s", key.Address)

	if o.report != nil {
		if err := a.report(ctx, *o.report, o.note); err != nil {
			return fmt.Errorf("--report: %w", err)
		}
	}
	return a.investigateOpenThreads(ctx)
}
