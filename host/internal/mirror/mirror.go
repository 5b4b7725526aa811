// Package mirror copies a network's site from its state to a bare git repository.
// The state has all of it, so the copy may be lost, or cut short, at any moment.
package mirror

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/go-git/go-billy/v5/osfs"
	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/storage/filesystem"

	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/privatefile"
	"github.com/skephost/skep/host/internal/repo"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/host/internal/worker"
)

// Directory is the repositories' place in a data directory.
const Directory = "sites"

const branch = "refs/heads/main"

// Mirror keeps one repository up to date.
type Mirror struct {
	Dir string

	network *engine.Network
	worker  *worker.Worker
	copied  repo.Revision // zero after a start, so that every object is looked for once
	stop    context.CancelFunc
	running sync.WaitGroup
}

// Start makes no directory until the network has a commit.
func Start(network *engine.Network, dataDir string, log *slog.Logger) *Mirror {
	name := network.Program().Manifest.Name
	m := &Mirror{Dir: filepath.Join(dataDir, Directory, name+".git"), network: network}
	m.worker = worker.New(func(ctx context.Context) (worker.Pause, error) {
		return worker.Pause{For: 10 * time.Second, Wakeable: true}, m.catchUp(ctx)
	}, log.With("network", name, "repository", m.Dir))
	network.OnCommit(m.worker.Wake)
	var ctx context.Context
	ctx, m.stop = context.WithCancel(context.Background())
	m.running.Go(func() { m.worker.Run(ctx) })
	return m
}

// Close leaves what has yet to be copied to the next start.
func (m *Mirror) Close() error {
	m.stop()
	m.running.Wait()
	return nil
}

// Problem returns why the repository is behind, or "".
func (m *Mirror) Problem() string { return m.worker.Problem() }

func (m *Mirror) catchUp(ctx context.Context) error {
	state := m.network.Snapshot()
	defer state.Discard()
	head, err := repo.Head(state)
	if err != nil {
		return err
	}
	if !m.has(m.copied.Commit) {
		m.copied = repo.Revision{}
	}
	if head.Number == m.copied.Number {
		return nil
	}
	objects := filesystem.NewStorage(osfs.New(m.Dir), nil)
	for number := m.copied.Number + 1; number <= head.Number; number++ {
		if err := errors.Join(m.copyRevision(objects, state, number), ctx.Err()); err != nil {
			return err
		}
	}
	if err := m.pointTo(head.Commit); err != nil {
		return err
	}
	m.copied = head
	return nil
}

func (m *Mirror) copyRevision(to *filesystem.Storage, state store.Reader, number uint64) error {
	revision, err := repo.At(state, number)
	if err != nil {
		return err
	}
	for _, hash := range revision.Objects {
		if m.has(hash) {
			continue
		}
		// A power cut can leave an empty file, which go-git would take for the object.
		if err := os.Remove(m.fileOf(hash)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		object, err := repo.Object(state, hash)
		if err == nil {
			_, err = to.SetEncodedObject(object)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *Mirror) fileOf(hash plumbing.Hash) string {
	return filepath.Join(m.Dir, "objects", hash.String()[:2], hash.String()[2:])
}

func (m *Mirror) has(hash plumbing.Hash) bool {
	info, err := os.Stat(m.fileOf(hash))
	return err == nil && info.Size() > 0
}

// pointTo replaces each file whole, where go-git would empty it first.
func (m *Mirror) pointTo(commit plumbing.Hash) (err error) {
	write := func(name, content string) {
		err = errors.Join(err, privatefile.Write(filepath.Join(m.Dir, name), []byte(content)))
	}
	write(branch, fmt.Sprintln(commit))
	write("info/refs", fmt.Sprintf("%s\t%s\n", commit, branch)) // for clones over HTTP
	if m.copied.Number == 0 {
		write("config", "[core]\n\trepositoryformatversion = 0\n\tbare = true\n")
		write("HEAD", "ref: "+branch+"\n")
	}
	return err
}
