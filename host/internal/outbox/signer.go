package outbox

import (
	"context"
	"crypto/ecdsa"
	"slices"

	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/worker"
)

// signer makes one wallet's EIP-712 signatures.
type signer struct {
	*Outbox
	key     *ecdsa.PrivateKey
	backlog *backlog
}

func (s *signer) step(context.Context) (worker.Pause, error) {
	effects, _, err := s.backlog.ready()
	if len(effects) == 0 {
		return idle, err
	}
	// A signature is as good as a payment, so it too waits until the chain is known not to be ahead.
	if slices.ContainsFunc(s.lanes, func(l *lane) bool { return !l.inStep.Load() }) {
		return s.busy(), nil
	}
	var resolved effect.Resolved
	for _, e := range effects {
		signature, err := ethsig.SignDigest(s.key, e.Content.Data)
		if err != nil {
			return s.busy(), err
		}
		resolved.Effects = append(resolved.Effects, effect.Resolution{Place: e.Place(), Signature: signature})
	}
	if err := s.network.Record(resolved); err != nil {
		return s.busy(), unlessStale(err)
	}
	return worker.Pause{}, nil
}
