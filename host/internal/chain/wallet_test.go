package chain_test

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/internal/chaintest"
)

func TestStrangersSignaturesCrowdOutNoOtherRead(t *testing.T) {
	t.Parallel()
	node := chaintest.NewNode(t, 1)
	node.SetCode(someAddress, true)
	var arrived atomic.Int32
	release := make(chan struct{})
	chains := open(t, ethereum(tamper(t, node, "eth_call", func(http.ResponseWriter, *http.Request) {
		arrived.Add(1)
		<-release
	})))
	spellings := []string{"Ethereum", "1"}
	wallets, digest := chains.WalletsOn(spellings), make([]byte, 32)

	ctx, cancel := context.WithCancel(t.Context())
	var strangers sync.WaitGroup
	defer func() { cancel(); close(release); strangers.Wait() }()
	turnedAway := make(chan error, 40)
	for i := range cap(turnedAway) {
		strangers.Go(func() { turnedAway <- wallets[spellings[i%2]].Check(ctx, someAddress, digest, nil, false) })
	}
	if err := <-turnedAway; err == nil || errors.Is(err, chain.ErrWalletRefuses) || errors.Is(err, chain.ErrNoWallet) {
		t.Errorf("a check that had no turn gave %v", err)
	}
	if arrived.Load() != 3 {
		t.Errorf("%d checks are in flight, want 3", arrived.Load())
	}

	if has, err := chains.HasCode(t.Context(), "Ethereum", someAddress); !has || err != nil {
		t.Errorf("another read gave %v, %v", has, err)
	}
	const noContract = "0x00000000000000000000000000000000000000aa"
	if err := wallets["1"].Check(t.Context(), noContract, digest, nil, true); !errors.Is(err, chain.ErrNoWallet) {
		t.Errorf("the check of a wallet that is signed in gave %v", err)
	}
}
