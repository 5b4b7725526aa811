package engine

import (
	"crypto/ecdsa"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/ethsig"
	"github.com/skephost/skep/host/internal/store"
)

// Books is a network's past as of one moment, whether or not the network is running. Close it after use.
type Books struct {
	DB      *store.DB
	History change.History
	Head    Head

	state *store.Snapshot
	key   *ecdsa.PrivateKey
}

// OpenBooks fails if the database has no such network.
func OpenBooks(db *store.DB, name string) (*Books, error) {
	b := &Books{DB: db, state: db.Network(name).Snapshot()}
	var historyErr, headErr error
	b.History, historyErr = readHistory(b.state)
	b.Head, headErr = readHead(b.state)
	secret, err := b.state.Get(store.KeySecret)
	if err = errors.Join(err, historyErr, headErr); err == nil && b.History == nil {
		err = fmt.Errorf("there is no network named %q", name)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	b.key = checkpointKey(secret)
	return b, nil
}

// Books returns the network's, as they are now.
func (n *Network) Books() (*Books, error) { return OpenBooks(n.db, n.Program().Version.Network) }

// Close releases the snapshot.
func (b *Books) Close() { b.state.Discard() }

// Entries visits the stored form of each entry from first to last.
func (b *Books) Entries(first, last uint64, visit func(seq uint64, stored []byte) error) (err error) {
	scanErr := b.state.Scan(store.Range{Prefix: store.AreaJournal, After: store.Number(first - 1)}, func(key string, stored []byte) bool {
		if seq := store.ParseNumber(key); seq <= last {
			err = visit(seq, stored)
			return err == nil
		}
		return false
	})
	return errors.Join(scanErr, err)
}

// checkpointKey comes from the secret, so that it is wherever the journal is, and no signer's key need be.
func checkpointKey(secret []byte) *ecdsa.PrivateKey {
	return crypto.ToECDSAUnsafe(keyedHash(secret, "checkpoints"))
}

// Checkpoint is the host's signed word that an entry, and so all before it, is in the journal.
type Checkpoint struct {
	Network  string `json:"network"`
	Instance string `json:"instance"`
	Entry    uint64 `json:"entry"`
	Hash     string `json:"hash"`
	Ends     string `json:"ends,omitempty"` // the digest of the header of the export that ends with it

	Signature string `json:"signature"`
}

func (c *Checkpoint) statement() []byte {
	text := fmt.Appendf(nil, "skep: a checkpoint of the network %s\n\nInstance: %s\nEntry: %d\nHash: sha256:%s", c.Network, c.Instance, c.Entry, c.Hash)
	if c.Ends != "" {
		text = fmt.Appendf(text, "\nEnds the export: sha256:%s", c.Ends)
	}
	return text
}

// Verify takes the address that the network's install names for checkpoints.
func (c *Checkpoint) Verify(signer string) error {
	if ethsig.Verify(signer, c.statement(), c.Signature) != nil {
		return fmt.Errorf("the checkpoint at entry %d is not signed by the network's host", c.Entry)
	}
	return nil
}

// Checkpoint signs one.
func (b *Books) Checkpoint(entry uint64, hash Hash, ends string) (c Checkpoint, err error) {
	install := b.History[0]
	c = Checkpoint{Network: install.Network, Instance: install.Instance, Entry: entry, Hash: fmt.Sprintf("%x", hash), Ends: ends}
	c.Signature, err = ethsig.Sign(b.key, c.statement())
	return c, err
}

// Checkpoint signs the newest entry.
func (n *Network) Checkpoint() (Checkpoint, error) {
	secret, err := n.space.Get(store.KeySecret)
	if err != nil {
		return Checkpoint{}, err
	}
	books, head := Books{History: n.History(), key: checkpointKey(secret)}, n.Head()
	return books.Checkpoint(head.Seq, head.Hash, "")
}
