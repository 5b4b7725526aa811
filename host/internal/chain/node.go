package chain

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
)

// errInvalidURL stands in for parse errors, which quote the URL.
var errInvalidURL = errors.New("not a valid URL")

// node is one RPC URL.
type node struct {
	rpc      *rpc.Client
	log      *slog.Logger
	want     uint64                 // the chain that it should be on
	on       atomic.Pointer[uint64] // the chain that it first said it is on
	failing  atomic.Bool
	disowned sync.Once
}

func newNode(ctx context.Context, rawURL string, chainID uint64, client *http.Client, log *slog.Logger) (*node, error) {
	u, err := url.Parse(rawURL)
	if err != nil {
		return nil, errInvalidURL
	}
	c, err := rpc.DialOptions(ctx, rawURL, rpc.WithHTTPClient(client)) // over HTTP this sends nothing
	if err != nil {
		return nil, errInvalidURL
	}
	return &node{rpc: c, log: log.With("host", u.Host), want: chainID}, nil
}

// call makes one request. Every error that it returns is a *fault, which holds no secret.
func (n *node) call(ctx context.Context, result any, method string, args ...any) error {
	if err := n.rpc.CallContext(ctx, result, method, args...); err != nil {
		return describe(method, err)
	}
	return nil
}

// verify checks that the node is on the right chain. Once the node has said, it is not asked again.
func (n *node) verify(ctx context.Context) error {
	if n.on.Load() == nil {
		id, err := n.quantity(ctx, "eth_chainId")
		if err != nil {
			return err
		}
		n.on.CompareAndSwap(nil, &id)
	}
	if on := *n.on.Load(); on != n.want {
		return &wrongChain{on: on, want: n.want}
	}
	return nil
}

func (n *node) quantity(ctx context.Context, method string, args ...any) (uint64, error) {
	var q *quantity
	if err := n.call(ctx, &q, method, args...); err != nil {
		return 0, err
	}
	if q == nil {
		return 0, malformed(method)
	}
	return uint64(*q), nil
}

func (n *node) answer(ctx context.Context, limit time.Duration, q question) error {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	if err := n.verify(ctx); err != nil {
		return err
	}
	return q(ctx, n)
}

// report logs when the node starts or stops failing, rather than at every failure.
func (n *node) report(outcome error) {
	var wrong *wrongChain
	switch {
	case errors.As(outcome, &wrong):
		n.disowned.Do(func() { n.log.Error("RPC node is on another chain and will not be used", "id", wrong.on) })
	case errors.As(outcome, new(*fault)):
		if !n.failing.Swap(true) {
			n.log.Warn("RPC node is failing; it will be tried again when needed", "error", outcome)
		}
	case n.failing.Swap(false):
		n.log.Info("RPC node answers again")
	}
}
