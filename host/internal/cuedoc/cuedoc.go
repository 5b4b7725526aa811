// Package cuedoc checks documents against the definitions in schemas/.
package cuedoc

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strings"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/build"
	"cuelang.org/go/cue/cuecontext"
	cueerrors "cuelang.org/go/cue/errors"
	"cuelang.org/go/cue/parser"
	cuejson "cuelang.org/go/encoding/json"

	"github.com/skephost/skep"
)

// Definition is one of the definitions in schemas/.
type Definition string

const (
	Manifest Definition = "#Manifest"
	Charter  Definition = "#Charter"
	Config   Definition = "#Config"
	Rule     Definition = "#Rule"

	Scenarios  Definition = "#Scenarios"
	ChangeFile Definition = "#ChangeFile"
)

// Value returns the definition.
func (d Definition) Value() cue.Value {
	schemas := build.NewContext().NewInstance("schemas", nil)
	names, _ := fs.Glob(skep.Schemas, "schemas/*.cue")
	for _, name := range names {
		source, _ := skep.Schemas.ReadFile(name)
		file, err := parser.ParseFile(name, source)
		if err == nil {
			err = schemas.AddSyntax(file)
		}
		if err != nil {
			panic(err) // the files are embedded, and tested
		}
	}
	return cuecontext.New().BuildInstance(schemas).LookupPath(cue.ParsePath(string(d)))
}

// FromCUE evaluates CUE or JSON source and returns it as JSON, with the
// defaults filled in. CUE has no cost limit, so the source must be the host's
// or the operator's own.
func (d Definition) FromCUE(filename string, source []byte) ([]byte, error) {
	if err := checkLineEnds(filename, source); err != nil {
		return nil, err
	}
	return d.Complete(cuecontext.New().CompileBytes(source, cue.Filename(filename)))
}

// Amendment evaluates a part of a document, which can be checked only together with the rest.
func Amendment(filename string) ([]byte, error) {
	value, err := Package([]string{filename})
	if err != nil {
		return nil, err
	} else if err := value.Validate(cue.Concrete(true)); err != nil {
		return nil, Explain(err)
	}
	return value.MarshalJSON()
}

// checkLineEnds refuses a file in which CUE would read all that follows the first comment as part of it.
func checkLineEnds(filename string, source []byte) error {
	if bytes.Count(source, []byte("\r")) > bytes.Count(source, []byte("\r\n")) {
		return errors.New(filename + ": has lines that end in a bare carriage return; save it with LF or CRLF")
	}
	return nil
}

// Package evaluates files as one package, which may import only CUE's standard library.
func Package(filenames []string) (cue.Value, error) {
	instance := build.NewContext().NewInstance("", nil)
	for _, filename := range filenames {
		source, err := os.ReadFile(filename)
		if err != nil {
			return cue.Value{}, err
		}
		if err := checkLineEnds(filename, source); err != nil {
			return cue.Value{}, err
		}
		file, err := parser.ParseFile(filename, source, parser.ParseComments)
		if err != nil {
			return cue.Value{}, Explain(err)
		}
		if err := instance.AddSyntax(file); err != nil {
			return cue.Value{}, Explain(err)
		}
	}
	value := cuecontext.New().BuildInstance(instance)
	if err := value.Err(); err != nil {
		return cue.Value{}, Explain(err)
	}
	return value, nil
}

// FromJSON is like [Definition.FromCUE] for a document that is only data.
func (d Definition) FromJSON(filename string, document []byte) ([]byte, error) {
	value, err := Data(filename, document)
	if err != nil {
		return nil, err
	}
	return d.Complete(value)
}

// Complete is like [Definition.FromCUE] for what has been evaluated already.
func (d Definition) Complete(value cue.Value) ([]byte, error) {
	if err := value.Err(); err != nil {
		return nil, Explain(err)
	}
	value = d.Value().Unify(value)
	if err := value.Validate(cue.Concrete(true)); err != nil {
		return nil, Explain(err)
	}
	return value.MarshalJSON()
}

// Data makes a value of JSON without evaluating anything that it says.
func Data(filename string, document []byte) (cue.Value, error) {
	expression, err := cuejson.Extract(filename, document)
	if err != nil {
		return cue.Value{}, Explain(err)
	}
	return cuecontext.New().BuildExpr(expression), nil
}

// Explain turns CUE's errors into lines of the form "file:line: field: problem".
func Explain(err error) error {
	const mostLines = 8
	var lines []string
	for _, e := range cueerrors.Errors(cueerrors.Sanitize(cueerrors.Promote(err, ""))) {
		line := cueerrors.String(e)
		if path := e.Path(); len(path) > 0 && strings.HasPrefix(path[0], "#") {
			line = strings.TrimLeft(strings.TrimPrefix(line, path[0]), ".: ")
		}
		// A conflict may also name the start of its file, so the latest place is the most exact.
		where, offset := "", -1
		for _, position := range cueerrors.Positions(e) {
			if name := position.Filename(); name != "" && !strings.HasPrefix(name, "schemas/") && position.Offset() > offset {
				where, offset = position.String()+": ", position.Offset()
			}
		}
		lines = append(lines, where+line)
	}
	return errors.New(strings.Join(lines[:min(len(lines), mostLines)], "\n"))
}
