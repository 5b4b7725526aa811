// Serve registers the sentiment agent and runs it. Its master key is AGENT_MASTER_KEY.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"net/http"
	"os"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/skephost/skep/examples/gradience"
	"github.com/skephost/skep/examples/gradience/sentiment"
)

func main() {
	config := gradience.Config{MasterKey: os.Getenv("AGENT_MASTER_KEY")}
	var registry common.Address
	listen := flag.String("listen", "127.0.0.1:8930", "serve at this `ADDRESS`")
	flag.StringVar(&config.Endpoint, "endpoint", "http://127.0.0.1:8930", "the `URL` at which the network reaches the agent")
	flag.StringVar(&config.Answers, "answers", "answers", "keep answers in this `DIRECTORY`")
	flag.StringVar(&config.Network, "network", "http://127.0.0.1:8920", "the network's `URL`")
	flag.StringVar(&config.ChainName, "chain", "x-layer-testnet", "the chain's `NAME`")
	flag.StringVar(&config.RPC, "rpc", "", "the `URL` of a node of that chain")
	flag.TextVar(&config.USDC, "usdc", common.Address{}, "the token's `ADDRESS`")
	flag.TextVar(&registry, "registry", common.Address{}, "the registry's `ADDRESS`")
	flag.Parse()
	log.Fatal(serve(context.Background(), config, registry, *listen))
}

func serve(ctx context.Context, config gradience.Config, registry common.Address, listen string) error {
	if none := (common.Address{}); config.RPC == "" || config.USDC == none || registry == none {
		return errors.New("give -rpc, -usdc and -registry, as the network's config has them")
	}
	agent, err := gradience.Open(ctx, sentiment.Service, config)
	if err != nil {
		return err
	}
	defer agent.Close()
	id, err := agent.Register(ctx, registry)
	if err != nil {
		return err
	}
	log.Printf("agent %s, with the wallet %s, is serving at %s", id, agent.Address, listen)
	server := http.Server{Addr: listen, Handler: agent.Handler(), ReadTimeout: 10 * time.Second}
	return server.ListenAndServe()
}
