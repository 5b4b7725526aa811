package repo

import (
	"io"
	"maps"
	"slices"
	"sort"
	"strings"
	"time"
	"unicode"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// maxCommitBytes leaves half of what a call may write to the protocol.
const maxCommitBytes = 4 << 20

// Draft is the next commit, with nothing written yet.
type Draft struct {
	Revision
	Bytes int64 // of its files, the listings of their directories, and itself

	store  store.Writer
	writes []store.Write
}

// NewDraft fails with an [*abi.Denial] if the site cannot take the commit. It reads only the directories of the commit's files.
func NewDraft(w store.Writer, commit *abi.Commit, network string, now time.Time) (*Draft, error) {
	contents, err := commit.Contents()
	if err != nil {
		return nil, ledger.Deny(abi.DeniedNotAllowed, "%v", err)
	}
	head, err := Head(w)
	if err != nil {
		return nil, err
	}
	d := &Draft{Revision: Revision{Number: head.Number + 1, Paths: slices.Sorted(maps.Keys(contents))}, store: w}
	blobs := map[string]plumbing.Hash{}
	for _, path := range d.Paths {
		if blobs[path], err = d.add(plumbing.BlobObject, contents[path]); err != nil {
			return nil, err
		}
		d.put(store.AreaSiteFiles+path, blobs[path])
	}
	if d.Tree, err = d.updateTree(head.Tree, "", blobs); err != nil {
		return nil, err
	}

	email := "site@" + network + ".invalid"
	made := &object.Commit{
		Author:    object.Signature{Name: commit.Author, Email: email, When: now.UTC()},
		Committer: object.Signature{Name: network, Email: email, When: now.UTC()},
		Message:   strings.Map(printable, strings.TrimSpace(commit.Message)) + "\n",
		TreeHash:  d.Tree,
	}
	if head.Number > 0 {
		made.ParentHashes = []plumbing.Hash{head.Commit}
	}
	d.Commit, err = d.encode(made)
	return d, err
}

// printable keeps a message from steering the terminal of whoever runs git log.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}

// updateTree puts blobs, by their paths below dir, into a tree, which is zero for a new directory.
func (d *Draft) updateTree(old plumbing.Hash, dir string, blobs map[string]plumbing.Hash) (_ plumbing.Hash, err error) {
	var tree object.Tree
	if !old.IsZero() {
		if err := Decode(d.store, old, &tree); err != nil {
			return old, err
		}
	}
	below := byFirstPart(blobs)
	for _, name := range slices.Sorted(maps.Keys(below)) {
		entry := entryFor(&tree, name)
		blob, isFile := below[name][""]
		switch {
		case isFile && (len(below[name]) > 1 || entry.Mode == filemode.Dir), !isFile && entry.Mode == filemode.Regular:
			return old, ledger.Deny(abi.DeniedNotAllowed, "%q cannot be both a file and a directory", dir+name)
		case isFile:
			entry.Mode, entry.Hash = filemode.Regular, blob
		default:
			entry.Mode = filemode.Dir
			if entry.Hash, err = d.updateTree(entry.Hash, dir+name+"/", below[name]); err != nil {
				return old, err
			}
		}
	}
	sort.Sort(object.TreeEntrySorter(tree.Entries))
	return d.encode(&tree)
}

// byFirstPart groups blobs by the first part of their paths, and within that by the rest.
func byFirstPart(blobs map[string]plumbing.Hash) map[string]map[string]plumbing.Hash {
	groups := map[string]map[string]plumbing.Hash{}
	for path, blob := range blobs {
		first, rest, _ := strings.Cut(path, "/")
		if groups[first] == nil {
			groups[first] = map[string]plumbing.Hash{}
		}
		groups[first][rest] = blob
	}
	return groups
}

// entryFor adds an empty entry if the tree has none of that name.
func entryFor(tree *object.Tree, name string) *object.TreeEntry {
	at := slices.IndexFunc(tree.Entries, func(e object.TreeEntry) bool { return e.Name == name })
	if at < 0 {
		at, tree.Entries = len(tree.Entries), append(tree.Entries, object.TreeEntry{Name: name})
	}
	return &tree.Entries[at]
}

func (d *Draft) encode(o object.Object) (plumbing.Hash, error) {
	var encoded plumbing.MemoryObject
	if err := o.Encode(&encoded); err != nil {
		return plumbing.ZeroHash, err
	}
	reader, _ := encoded.Reader() // memory cannot fail to be read
	content, _ := io.ReadAll(reader)
	return d.add(o.Type(), content)
}

func (d *Draft) add(kind plumbing.ObjectType, content []byte) (plumbing.Hash, error) {
	if d.Bytes += int64(len(content)); d.Bytes > maxCommitBytes {
		return plumbing.ZeroHash, ledger.Deny(abi.DeniedNotAllowed, "the files and the listings of their directories pass %d MiB", maxCommitBytes>>20)
	}
	hash := plumbing.ComputeHash(kind, content)
	d.Objects = append(d.Objects, hash)
	d.put(objectKey(hash), storedObject{uint8(kind), content})
	return hash, nil
}

func (d *Draft) put(key string, record any) {
	d.writes = append(d.writes, store.Write{Key: key, Value: store.Encode(record)})
}

// Save makes the draft the newest commit.
func (d *Draft) Save() {
	for _, w := range d.writes {
		d.store.Put(w.Key, w.Value)
	}
	d.store.Put(store.AreaSiteRevisions+store.Number(d.Number), store.Encode(d.Revision))
	d.store.Put(store.KeySiteHead, []byte(store.Number(d.Number)))
}
