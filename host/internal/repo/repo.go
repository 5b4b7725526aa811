// Package repo keeps the git repository of a network's site in the network's state.
// A commit is written by the call that asks for it, so it is made once, in order, and again by a replay.
package repo

import (
	"cmp"
	"fmt"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/skephost/skep/host/internal/store"
)

// Revision is a commit, as the list of them has it.
type Revision struct {
	Number       uint64 // from 1
	Commit, Tree plumbing.Hash
	Paths        []string        // that it wrote, in order
	Objects      []plumbing.Hash // likewise
}

// Head returns the newest revision, which is zero before the first.
func Head(r store.Reader) (Revision, error) {
	number, err := store.Count(r, store.KeySiteHead)
	if number == 0 {
		return Revision{}, err
	}
	return At(r, number)
}

// At returns a revision that exists.
func At(r store.Reader, number uint64) (Revision, error) {
	revision, err := store.Load[Revision](r, store.AreaSiteRevisions+store.Number(number))
	if revision == nil {
		return Revision{}, cmp.Or(err, fmt.Errorf("the store lacks commit %d of the site", number))
	}
	return *revision, nil
}

type storedObject struct {
	Type    uint8
	Content []byte
}

func objectKey(hash plumbing.Hash) string { return store.AreaSiteObjects + string(hash[:]) }

func load(r store.Reader, hash plumbing.Hash) (*storedObject, error) {
	stored, err := store.Load[storedObject](r, objectKey(hash))
	if stored == nil {
		return nil, cmp.Or(err, fmt.Errorf("the store lacks the git object %s", hash))
	}
	return stored, nil
}

// Object returns one that a revision names.
func Object(r store.Reader, hash plumbing.Hash) (plumbing.EncodedObject, error) {
	stored, err := load(r, hash)
	if err != nil {
		return nil, err
	}
	encoded := new(plumbing.MemoryObject)
	encoded.SetType(plumbing.ObjectType(stored.Type))
	_, err = encoded.Write(stored.Content)
	return encoded, err
}

// Decode reads a stored object into a tree or a commit.
func Decode(r store.Reader, hash plumbing.Hash, into object.Object) error {
	encoded, err := Object(r, hash)
	if err != nil {
		return err
	}
	return into.Decode(encoded)
}

// File is one of the newest commit's.
type File struct {
	Hash    plumbing.Hash
	Content []byte
}

// FileAt returns nil if the site has no file at path.
func FileAt(r store.Reader, path string) (*File, error) {
	hash, err := store.Load[plumbing.Hash](r, store.AreaSiteFiles+path)
	if hash == nil {
		return nil, err
	}
	blob, err := load(r, *hash)
	if err != nil {
		return nil, err
	}
	return &File{*hash, blob.Content}, nil
}
