package effect

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math/big"

	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Posts is the queue of what is to be sent to services. A post stays in it until it has ended, so a restart sends it again.
const Posts = Queue(store.AreaQueues + "p")

// Post is an HTTP request.
type Post struct {
	Service string // as the protocol named it, so that what is meant for one URL never goes to another
	Path    string
	Body    []byte
}

// IdempotencyKey is the same whenever one network posts under one key.
func IdempotencyKey(instance, key string) string {
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte(instance+" "+key)))
}

func (b Book) draftPost(request *abi.Effect) (*draft, error) {
	service := b.Charter.Service(request.Service)
	switch {
	case service == nil || len(service.Posts) == 0:
		return nil, notAllowed("the charter does not allow posting to the service %.200q", request.Service)
	case !abi.IsServicePath(request.Path) || len(request.Body) == 0:
		return nil, notAllowed("a post needs a body, and a path that stays below the service's URL")
	}
	count, err := b.Ledger.Room("posting to "+service.Name, service.Posts, "", big.NewInt(1))
	d := &draft{Effect: Effect{Post: &Post{request.Service, request.Path, request.Body}}}
	d.commit = func() error {
		count()
		_, err := store.Add(b.store(), store.KeyPostCount, 1)
		return err
	}
	return d, err
}

// ReasonTooLarge is in the outcome of a post whose response has lost its body, also of one that is done.
const ReasonTooLarge = "the response is larger than the charter's maxBytes"

// Posted ends a post, with the service's last response or else the reason why there was none.
type Posted struct {
	Place
	Status uint64 `json:"status,omitempty"`
	Body   string `json:"body,omitempty"`
	Reason string `json:"reason,omitempty"`
}

func (r Posted) Apply(b Book) error {
	e, err := b.take(r.Place)
	if err != nil {
		return err
	} else if e.Post == nil {
		return ErrStale
	}
	e.Post, e.Outcome = nil, e.Outcome.Answered(r.Status, r.Body)
	e.Outcome.Reason = cmp.Or(r.Reason, e.Outcome.Reason)
	return b.end(e)
}
