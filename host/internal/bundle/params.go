package bundle

import (
	"fmt"

	"github.com/skephost/skep/host/internal/jsontree"
)

// Params returns the bundle's default params with overrides laid on top, checked and canonical.
func (b *Bundle) Params(overrides jsontree.Object) ([]byte, error) {
	defaults, err := jsontree.ParseObject(b.Files[FileParams])
	if err != nil {
		return nil, fmt.Errorf("%s: %w", FileParams, err)
	}
	params := jsontree.Merge(defaults, overrides)
	if err := b.Manifest.Params.Validate(params); err != nil {
		return nil, fmt.Errorf("params: %w", err)
	}
	return jsontree.Canonical(params), nil
}
