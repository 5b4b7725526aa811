package build

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cuelang.org/go/cue"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/schema"
)

// charterFile lies beside a bundle's source but is no part of it.
const charterFile = "charter.cue"

// schemaFields are the places in a manifest that hold constraints and not values.
var schemaFields = []string{"params", "rules/*/input", "rules/*/output", "tools/*/input", "routes/*/input"}

// evaluate turns a bundle's CUE into the data files that a host reads in its stead.
func evaluate(dir string) (map[string][]byte, error) {
	source, err := loadCUE(dir)
	if err != nil {
		return nil, err
	}
	// Checking the source, and not only what comes of it, gives errors a line number.
	if err := cuedoc.Manifest.Value().Unify(source).Validate(); err != nil {
		return nil, cuedoc.Explain(err)
	}
	exported, err := export(source, nil)
	if err != nil {
		return nil, err
	}
	document, err := json.Marshal(exported)
	if err != nil {
		return nil, err
	}
	manifest, err := cuedoc.Manifest.FromJSON("", document)
	if err != nil {
		return nil, err
	}
	defaults, err := defaultParams(source.LookupPath(cue.ParsePath("params")))
	if err != nil {
		return nil, err
	}
	return map[string][]byte{bundle.FileManifest: manifest, bundle.FileParams: defaults}, nil
}

func defaultParams(params cue.Value) ([]byte, error) {
	if !params.Exists() {
		return []byte("{}"), nil
	}
	if params.Allows(cue.Str("a mistyped name")) {
		return nil, fmt.Errorf("%s: params: must be a definition, as in `params: #Params`, so that a mistyped name is refused", params.Pos())
	}
	defaults, err := params.MarshalJSON()
	if err != nil {
		return nil, fmt.Errorf("each param needs a default: %w", cuedoc.Explain(err))
	}
	return defaults, nil
}

// loadCUE reads the directory's own files as one package.
func loadCUE(dir string) (cue.Value, error) {
	names, err := fs.Glob(os.DirFS(dir), "*.cue")
	if err != nil {
		return cue.Value{}, err
	}
	var files []string
	for _, name := range names {
		if name != charterFile {
			files = append(files, filepath.Join(dir, name))
		}
	}
	return cuedoc.Package(files)
}

// export returns a value as JSON would hold it, with JSON Schemas at the schema fields.
func export(value cue.Value, at []string) (any, error) {
	here := strings.Join(at, "/")
	if slices.ContainsFunc(schemaFields, func(pattern string) bool { matches, _ := path.Match(pattern, here); return matches }) {
		return schema.FromCUE(value)
	}
	if value.IncompleteKind() != cue.StructKind {
		concrete, err := value.MarshalJSON()
		if err != nil {
			return nil, cuedoc.Explain(err)
		}
		return json.RawMessage(concrete), nil
	}
	fields, err := value.Fields()
	if err != nil {
		return nil, cuedoc.Explain(err)
	}
	object := map[string]any{}
	for fields.Next() {
		name := fields.Selector().Unquoted()
		if object[name], err = export(fields.Value(), append(at, strings.ReplaceAll(name, "/", "_"))); err != nil {
			return nil, err
		}
	}
	return object, nil
}
