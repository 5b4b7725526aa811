// Ancestry reveals Pheromone tickets that have waited so long that the chain has forgotten the block
// hashes they are drawn from. It proves those hashes with block headers. Any funded key may run it.
//
//	ANCESTRY_KEY=HEX go run ./examples/pheromone/ancestry --rpc URL --ants ADDRESS
//
// Its progress is on the chain, so a second run goes on where the first stopped.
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

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

const keyVariable = "ANCESTRY_KEY"

type options struct{ rpc, ants, key string }

func main() {
	o := options{key: os.Getenv(keyVariable)}
	flag.StringVar(&o.rpc, "rpc", "", "the `URL` of a JSON-RPC node")
	flag.StringVar(&o.ants, "ants", "", "the `ADDRESS` of the Ants contract")
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o, os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "ancestry:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, o options, out io.Writer) error {
	if o.rpc == "" || !common.IsHexAddress(o.ants) {
		return errors.New("pass --rpc URL and --ants ADDRESS")
	}
	key, err := crypto.HexToECDSA(strings.TrimPrefix(o.key, "0x"))
	if err != nil {
		return fmt.Errorf("set %s to a private key of 64 hex digits", keyVariable)
	}
	c, err := dial(ctx, o.rpc, common.HexToAddress(o.ants), key)
	if err != nil {
		return fmt.Errorf("--rpc: %w", err)
	}
	defer c.node.Close()
	return recovery{c, log.New(out, "", 0)}.revealAll(ctx)
}
