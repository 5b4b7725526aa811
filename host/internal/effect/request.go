package effect

import (
	"math/big"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const (
	// MaxKeyLength leaves room for a handler's name in the key of the timer that tells it.
	MaxKeyLength = 180
	tagLength    = 8
)

func notAllowed(format string, args ...any) error {
	return ledger.Deny(abi.DeniedNotAllowed, format, args...)
}

// draft is an effect that the charter allows, if its caps have room.
type draft struct {
	Effect
	commit func() error // counts it against those caps, or reserves its money
}

// earlierTry denies a key that is not free. Otherwise it returns the effect that failed under it, or a zero one.
func (b Book) earlierTry(key string) (*Effect, error) {
	if key == "" || len(key) > MaxKeyLength {
		return nil, notAllowed("an effect's key has 1 to %d bytes", MaxKeyLength)
	}
	earlier, err := Load(b.store(), key)
	switch {
	case earlier == nil:
		return new(Effect), err
	case earlier.Outcome.Done || earlier.State != Told:
		return nil, ledger.Deny(abi.DeniedDuplicate, "the effect %q is done, or under way", key)
	}
	return earlier, nil
}

// roomToday is [ledger.Ledger.Room] under a limit on any 24 hours.
func (b Book) roomToday(subject string, limit, amount int64) (count func(), err error) {
	return b.Ledger.Room(subject, []ledger.Cap{{Window: 24 * time.Hour, Total: big.NewInt(limit)}}, "", big.NewInt(amount))
}

// Request queues an effect. If the error is an [*abi.Denial], nothing was written.
func (b Book) Request(request *abi.Effect, consent *Consent) error {
	earlier, err := b.earlierTry(request.Key)
	if err != nil {
		return err
	}
	d, err := b.draft(request, consent, earlier)
	if err != nil {
		return err
	}
	count, err := b.roomToday("effects (effectsPerDay)", b.Charter.EffectsPerDay, 1)
	if err != nil {
		return err
	}

	count()
	d.Kind, d.Handler, d.Outcome = request.Kind, request.Handler, abi.Outcome{Key: request.Key, Attempt: earlier.Outcome.Attempt + 1}
	if d.Kind != abi.EffectSign && len(d.Content.Data) > 0 {
		// Contracts ignore what follows their arguments. After a restore, the tag tells which work a transaction was for.
		work, _, _ := strings.Cut(request.Key, "#")
		d.Content.Data = append(d.Content.Data, crypto.Keccak256([]byte(b.Instance + work))[:tagLength]...)
	}
	if err := d.commit(); err != nil {
		return err
	}
	return b.enqueue(&d.Effect)
}

func (b Book) draft(request *abi.Effect, consent *Consent, earlier *Effect) (*draft, error) {
	switch request.Kind {
	case abi.EffectPay:
		return b.draftPayment(request)
	case abi.EffectPass:
		return b.draftPass(request)
	case abi.EffectCollect:
		return b.draftCollection(request, consent, earlier)
	case abi.EffectCall, abi.EffectSign:
		return b.draftUnderLeave(request)
	case abi.EffectPost:
		return b.draftPost(request)
	}
	return nil, notAllowed("there is no kind of effect named %.40q", request.Kind)
}
