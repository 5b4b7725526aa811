package remote

import (
	"context"
	"fmt"
	"os"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/privatefile"
)

// SaveChange writes a change's file. It overwrites only a change that has no signature which could still count.
func (n Network) SaveChange(ctx context.Context, file *change.File, path string) error {
	old, err := change.ReadFile(path)
	switch {
	case isVacant(path):
	case err != nil:
		return errInTheWay(path, "is not a change's file")
	case len(old.Change.Signatures) > 0:
		history, err := n.History(ctx)
		if err != nil {
			return err
		} else if !history.IsDoneWith(&old.Change.Terms) {
			return errInTheWay(path, "holds a signed change that may still come into force")
		}
	}
	return file.Write(path)
}

// SaveBundle writes the running bundle. It overwrites only a bundle.
func (a Audit) SaveBundle(path string) error {
	old, err := bundle.ReadFile(path)
	if !isVacant(path) && (err != nil || bundle.CheckSeal(old) != nil) {
		return errInTheWay(path, "is not a bundle")
	}
	return os.WriteFile(path, a.Bundle.Packed, 0o644)
}

func isVacant(path string) bool { return privatefile.CheckReplaces(path, "") == nil }

func errInTheWay(path, why string) error {
	return fmt.Errorf("%s %s, so it is not overwritten; give -o another name, or remove it", path, why)
}
