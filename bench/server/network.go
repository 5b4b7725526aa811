package server

import (
	"context"
	_ "embed"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

//go:embed config.cue
var config []byte

// Only one chain has a node, so a discovery on the other is stored and nothing follows.
const (
	chainWithNode    = "Ethereum"
	chainWithoutNode = "Base"
)

// network is Pangle on a skep process of its own.
type network struct {
	*process
	dir string

	mu      sync.Mutex // held to add a thread; they are read only between loads
	threads []string
}

func startNetwork(ctx context.Context, plan Plan, nodeURL string) (*network, error) {
	dir, err := os.MkdirTemp(plan.Dir, ".data-")
	if err != nil {
		return nil, err
	}
	n, configFile := &network{dir: dir}, filepath.Join(dir, "config.cue")
	cmd := exec.CommandContext(ctx, plan.Skep, "serve", "pangle", "--json", "--listen", anyLoopbackPort,
		"--config", configFile, "--data", n.data(), "--rpc", chainWithNode+"="+nodeURL)
	if err = os.WriteFile(configFile, config, 0o600); err == nil {
		n.process, err = startProcess(cmd)
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return n, nil
}

func (n *network) data() string { return filepath.Join(n.dir, "data") }

func (n *network) cache() string { return filepath.Join(n.dir, "cache") }

func (n *network) remove() {
	n.stop()
	_ = os.RemoveAll(n.dir)
}

func (n *network) addThread(id string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.threads = append(n.threads, id)
}

// join brings in new agents, so that their own histories are as short on a full network as on an empty one.
func (n *network) join(agents int, over transport) (*members, error) {
	m := &members{newCrowd(n.process, agents), n}
	if err := m.each((*agent).signIn); err != nil {
		return nil, err
	}
	return m, m.connect(over)
}
