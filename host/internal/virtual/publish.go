package virtual

import (
	"strings"

	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/repo"
	"github.com/skephost/skep/host/internal/store"
)

// PublishedAfter returns the events of the journal's entries that follow one.
func (n *Network) PublishedAfter(entry uint64) ([]engine.Event, error) {
	books, err := n.Engine.Books()
	if err != nil {
		return nil, err
	}
	defer books.Close()
	events := []engine.Event{}
	err = books.Entries(entry+1, books.Head.Seq, func(_ uint64, stored []byte) error {
		e, err := store.Decode[engine.Entry](stored)
		if err == nil {
			events = append(events, e.Events()...)
		}
		return err
	})
	return events, err
}

// Commit is one of the site's.
type Commit struct {
	Hash    string   `json:"hash"`
	Author  string   `json:"author"`
	Message string   `json:"message"`
	Paths   []string `json:"paths"` // sorted
}

// Commits returns all of them, oldest first.
func (n *Network) Commits() ([]Commit, error) {
	state := n.Engine.Snapshot()
	defer state.Discard()
	head, err := repo.Head(state)
	commits := []Commit{}
	for number := range head.Number {
		revision, err := repo.At(state, number+1)
		if err != nil {
			return nil, err
		}
		var made object.Commit
		if err := repo.Decode(state, revision.Commit, &made); err != nil {
			return nil, err
		}
		commits = append(commits, Commit{made.Hash.String(), made.Author.Name, strings.TrimSpace(made.Message), revision.Paths})
	}
	return commits, err
}

// File returns what the site has at a path, or nil.
func (n *Network) File(path string) (*repo.File, error) {
	state := n.Engine.Snapshot()
	defer state.Discard()
	return repo.FileAt(state, path)
}
