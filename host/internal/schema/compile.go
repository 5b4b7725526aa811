package schema

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const (
	maxSchemaBytes  = 128 << 10
	maxSchemaDepth  = 64 // of JSON objects and arrays
	maxPatternBytes = 512

	// maxPatternSteps bounds all of a schema's compiled patterns together.
	// Their text is no measure of their cost: a{1000} is a thousand steps.
	maxPatternSteps = 50_000
)

//go:embed subset.json
var subsetJSON []byte

// subset is the meta-schema that a bundle's schemas must satisfy.
var subset = sync.OnceValue(func() *jsonschema.Schema {
	const url = "skep:subset"
	doc, err := decodeJSON(subsetJSON)
	compiler := jsonschema.NewCompiler()
	if err := errors.Join(err, compiler.AddResource(url, doc)); err != nil {
		panic(err)
	}
	return compiler.MustCompile(url)
})

// Compile reads a schema that need not be trusted. It accepts only the keywords
// that [FromCUE] emits, so a schema can neither refer to nor load anything.
func Compile(doc json.RawMessage) (*Schema, error) {
	root, err := parse(doc)
	if err == nil {
		err = new(compiler).prepare(root)
	}
	if err != nil {
		return nil, fmt.Errorf("invalid schema: %w", err)
	}
	return &Schema{root}, nil
}

func parse(doc json.RawMessage) (*node, error) {
	if len(doc) > maxSchemaBytes {
		return nil, fmt.Errorf("it takes %d bytes, and the limit is %d", len(doc), maxSchemaBytes)
	}
	tree, err := decodeJSON(doc)
	if err != nil {
		return nil, err
	}
	if depth(tree) > maxSchemaDepth {
		return nil, fmt.Errorf("it is nested more than %d deep", maxSchemaDepth)
	}
	// Decoding doc itself would merge duplicate keys, of which the meta-schema
	// sees only the last.
	if doc, err = json.Marshal(tree); err != nil {
		return nil, err
	}
	// This goes first because it refuses a count like 1e999999, which the
	// meta-schema would work out in full.
	root := new(node)
	if err := json.Unmarshal(doc, root); err != nil {
		return nil, err
	}
	if err := subset().Validate(tree); err != nil {
		return nil, firstCause(err)
	}
	return root, nil
}

func decodeJSON(data []byte) (any, error) {
	return jsonschema.UnmarshalJSON(bytes.NewReader(data))
}

func depth(v any) int {
	var children []any
	switch v := v.(type) {
	case map[string]any:
		children = slices.Collect(maps.Values(v))
	case []any:
		children = v
	default:
		return 0
	}
	deepest := 0
	for _, child := range children {
		deepest = max(deepest, depth(child))
	}
	return deepest + 1
}

// firstCause cuts the meta-schema's tree of complaints down to one.
func firstCause(err error) error {
	var cause *jsonschema.ValidationError
	if !errors.As(err, &cause) {
		return err
	}
	for len(cause.Causes) > 0 {
		cause = slices.MinFunc(cause.Causes, func(a, b *jsonschema.ValidationError) int {
			return slices.Compare(a.InstanceLocation, b.InstanceLocation)
		})
	}
	return errors.New(clip(strings.TrimPrefix(cause.Error(), "at '': "), 200))
}

// A compiler fills in the derived fields of one schema's nodes.
type compiler struct {
	patternSteps int
}

func (c *compiler) prepare(n *node) (err error) {
	for _, constant := range n.constants() {
		value, err := decodeJSON(constant)
		if err != nil {
			return err
		}
		n.allowed = append(n.allowed, value)
	}
	if n.Pattern != "" {
		if n.regexp, err = c.pattern(n.Pattern); err != nil {
			return err
		}
	}
	for _, pattern := range slices.Sorted(maps.Keys(n.PatternProperties)) {
		stepsBefore := c.patternSteps
		key, err := c.pattern(pattern)
		if err != nil {
			return err
		}
		n.keyPatterns = append(n.keyPatterns, keyPattern{key, n.PatternProperties[pattern], c.patternSteps - stepsBefore})
	}
	n.bounds = boundsOf(n)
	n.names = slices.Sorted(maps.Keys(n.Properties))
	n.tag, n.branchByTag = findTag(n.AnyOf)
	for _, sub := range n.subschemas() {
		if err := c.prepare(sub); err != nil {
			return err
		}
	}
	return nil
}

func (c *compiler) pattern(pattern string) (*regexp.Regexp, error) {
	if len(pattern) > maxPatternBytes {
		return nil, fmt.Errorf("pattern %s is longer than %d bytes", clip(pattern, maxEchoBytes), maxPatternBytes)
	}
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	program, err := syntax.Compile(parsed.Simplify())
	if err != nil {
		return nil, err
	}
	if c.patternSteps += len(program.Inst); c.patternSteps > maxPatternSteps {
		return nil, fmt.Errorf("its patterns take more than %d steps; limit lengths with strings.MaxRunes, not with repeats", maxPatternSteps)
	}
	return regexp.Compile(pattern)
}
