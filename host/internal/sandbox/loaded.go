package sandbox

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/skephost/skep/host/internal/shelf"
)

// programKey is all that a linked program is made from.
type programKey struct {
	cacheDir    string
	wasm        [sha256.Size]byte
	memoryLimit int
	prices      string
}

// loaded holds the process's programs, since loading one from disk validates it all again.
// A program has no state of a guest's. Its size is taken as its module's, which is about a fifth of it.
var loaded = shelf.Shelf[programKey, *program]{Room: 32 << 20, Free: func(p *program) { _ = p.close() }}

// borrow gives the linked program for a module. A runtime with no cache shares nothing.
func (r *Runtime) borrow(wasm []byte, memoryLimit int, prices map[string]int64) (p *program, giveBack func() error, err error) {
	create := func() (*program, error) {
		p, err := r.compile(wasm, memoryLimit)
		if err != nil {
			return nil, err
		}
		if err := p.link(prices); err != nil {
			return nil, errors.Join(err, p.close())
		}
		return p, nil
	}
	if r.cache == nil {
		p, err = create()
		return p, p.close, err
	}
	key := programKey{r.cache.dir, sha256.Sum256(wasm), memoryLimit, fmt.Sprintf("%#v", prices)}
	p, putBack, err := loaded.Borrow(key, len(wasm), create)
	return p, func() error { putBack(); return nil }, err
}
