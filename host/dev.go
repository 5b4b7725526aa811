package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/host/internal/workshop"
)

// Workbench is a host that runs whatever a directory's source says.
type Workbench struct {
	*Server
	Data string // is removed at the end

	dir     string
	charter jsontree.Object // the config's
	built   workshop.Stamp
}

// Reload is what came of one save.
type Reload struct {
	Version uint64  `json:"version"` // that is in force after it
	Changed bool    `json:"changed"`
	Seconds float64 `json:"seconds"`
	Error   string  `json:"error,omitempty"`
}

func (r Reload) String() string {
	if r.Error != "" {
		return fmt.Sprintf("version %d runs on", r.Version)
	} else if !r.Changed {
		return fmt.Sprintf("nothing changed; version %d runs on", r.Version)
	}
	return fmt.Sprintf("reloaded as version %d in %.1f s", r.Version, r.Seconds)
}

// Develop builds the bundle or the rule in dir, and serves it from a new data directory.
func Develop(ctx context.Context, config Config, dir string) (*Workbench, error) {
	b := &Workbench{dir: dir, built: workshop.StampOf(dir)}
	shop, err := workshop.Open(cmp.Or(config.Log, slog.Default()))
	if err != nil {
		return nil, err
	}
	defer shop.Close()
	project, err := shop.Project(ctx, dir)
	if err != nil {
		return nil, err
	}
	if b.Data, err = os.MkdirTemp("", "skep-dev-"); err != nil {
		return nil, err
	}
	if err := b.install(ctx, config, project); err != nil {
		return nil, errors.Join(err, os.RemoveAll(b.Data))
	}
	b.closers = append([]func() error{func() error { return os.RemoveAll(b.Data) }}, b.closers...)
	return b, nil
}

func (b *Workbench) install(ctx context.Context, config Config, project workshop.Project) (err error) {
	name := project.Manifest.Name
	network := config.Networks[name]
	if b.charter, err = objectOf(network.Charter); err != nil {
		return err
	}
	network.Charter = jsontree.Canonical(b.charterOf(project, []string{}))
	networks := map[string]NetworkConfig{}
	maps.Copy(networks, config.Networks)
	networks[name] = network
	config.Data, config.Networks = b.Data, networks
	file := filepath.Join(b.Data, name+".skep")
	if err := os.WriteFile(file, project.Packed, 0o600); err != nil {
		return err
	}
	b.Server, err = Start(ctx, config, file)
	return err
}

// charterOf keeps the project's limits, but not its signers: here one key ships each save at once.
func (b *Workbench) charterOf(project workshop.Project, signers []string) jsontree.Object {
	charter := jsontree.Merge(project.Charter, b.charter)
	delete(charter, "threshold")
	delete(charter, "timelock")
	charter["signers"] = signers
	return charter
}

// Watch reloads after each save until ctx ends, and then closes the host.
func (b *Workbench) Watch(ctx context.Context, tell func(Reload)) error {
	for {
		select {
		case <-ctx.Done():
			return b.Close()
		case err := <-b.failed:
			return errors.Join(err, b.Close())
		case <-time.After(100 * time.Millisecond):
		}
		stamp, began := workshop.StampOf(b.dir), time.Now()
		if stamp == b.built {
			continue
		}
		b.built = stamp
		before := b.networks[0].Program().Version.Number
		err := b.reload(ctx)
		reload := Reload{Version: b.networks[0].Program().Version.Number, Seconds: time.Since(began).Seconds()}
		if reload.Changed = reload.Version != before; err != nil {
			reload.Error = err.Error()
		}
		if ctx.Err() == nil {
			tell(reload)
		}
	}
}

func (b *Workbench) reload(ctx context.Context) error {
	project, err := b.workshop.Project(ctx, b.dir)
	if err != nil {
		return err
	}
	network := b.networks[0]
	draft, err := network.Draft()
	if err == nil {
		err = draft.UseBundle(project.Bundle)
	}
	if err != nil {
		return err
	}
	draft.UseCharter(b.charterOf(project, network.Program().Charter.Signers))
	file, err := draft.File(b.config.Clock.Now())
	if errors.Is(err, change.ErrNoChange) {
		return nil
	} else if err != nil {
		return err
	}
	key, err := operatorKey(b.Data)
	if err != nil {
		return err
	}
	signature, err := change.Sign(key, file.Change.Statement())
	if err != nil {
		return err
	}
	file.Change.Signatures = []change.Signature{signature}
	if err := network.Apply(ctx, file); err != nil {
		return err
	}
	if record := network.Await(ctx, &file.Change.Terms, func(r *change.Record) bool { return !r.State.Open() }); record.State != change.Applied {
		return fmt.Errorf("the change is %s: %s", record.State, record.Reason)
	}
	return nil
}
