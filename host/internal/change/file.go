package change

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/cuedoc"
	"github.com/skephost/skep/host/internal/privatefile"
)

const (
	fileFormat   = 1
	maxTermsSize = 4 << 20
	// MaxFileSize has room for two bundles in base64.
	MaxFileSize = 2*bundle.MaxSize*4/3 + maxTermsSize
)

// File is a change with all that a signer needs to see what it does, with no host to ask.
type File struct {
	Format  int               `json:"skepChange"`
	Change  Change            `json:"change"`
	Before  Terms             `json:"before"`
	Bundles map[string][]byte `json:"bundles,omitempty"` // by digest: the old and the new, unless they are the same
}

// ReadFile reads and checks a change file.
func ReadFile(path string) (*File, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	f, err := Read(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// Read refuses a file whose parts do not fit together. Signatures are for [Change.Verify].
func Read(source io.Reader) (*File, error) {
	text, err := io.ReadAll(io.LimitReader(source, MaxFileSize+1))
	if err != nil {
		return nil, err
	} else if len(text) > MaxFileSize {
		return nil, Refuse("bad_change", "the change is larger than %d MiB", MaxFileSize>>20)
	}
	f, err := parse(bytes.TrimPrefix(text, []byte("\uFEFF")))
	if err != nil {
		return nil, Refuse("bad_change", "not a whole change file, as skep propose writes it in UTF-8: it is altered, cut short or something else: %v", err)
	}
	return f, nil
}

func parse(text []byte) (*File, error) {
	var parts map[string]json.RawMessage
	if err := json.Unmarshal(text, &parts); err != nil {
		return nil, err
	}
	f := new(File)
	if bundles, carried := parts["bundles"]; carried {
		if err := json.Unmarshal(bundles, &f.Bundles); err != nil {
			return nil, fmt.Errorf("bundles: %w", err)
		}
		delete(parts, "bundles") // megabytes that CUE need not see
	}
	terms, err := json.Marshal(parts)
	if err != nil {
		return nil, err
	} else if len(terms) > maxTermsSize {
		return nil, fmt.Errorf("its params, charters and signatures pass %d MiB", maxTermsSize>>20)
	}
	if terms, err = cuedoc.ChangeFile.FromJSON("", terms); err != nil {
		return nil, err
	}
	if err := json.Unmarshal(terms, f); err != nil {
		return nil, err
	}
	if f.Change.Replaces != f.Before.Digest() {
		return nil, fmt.Errorf("what it says of version %d is not what the change replaces", f.Before.Number)
	}
	for digest, packed := range f.Bundles {
		if bundle.Digest(packed) != digest || digest != f.Change.Bundle && digest != f.Before.Bundle {
			return nil, fmt.Errorf("its bundle sha256:%.12s is not one that the change names", bundle.Digest(packed))
		}
	}
	return f, nil
}

// checkForm finds in a new file what [Read] would.
func (f *File) checkForm() error {
	text, err := json.Marshal(File{Format: f.Format, Change: f.Change, Before: f.Before})
	if err == nil {
		_, err = parse(text)
	}
	return err
}

// Write leaves either the whole file at path, or what was there before.
func (f *File) Write(path string) error {
	text, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return err
	}
	return privatefile.Write(path, append(text, '\n'))
}

// Add adds a signature, unless a host would refuse the change for it.
func (f *File) Add(signature Signature) error {
	quorum, err := f.Before.Quorum()
	if err != nil {
		return err
	}
	signatures := append(f.Change.Signatures, signature)
	if err := quorum.Check(f.Change.Statement(), signatures...); err != nil {
		return err
	}
	f.Change.Signatures = signatures
	return nil
}

// AddToFile adds a signature of some terms to the file as it is now, which others may have signed since it was shown.
func AddToFile(path string, shown *Terms, signature Signature) (*File, error) {
	f, err := ReadFile(path)
	if err != nil {
		return nil, err
	} else if f.Change.Terms != *shown {
		return nil, fmt.Errorf("%s now holds another change than the one shown, so nothing was signed; run skep sign again", path)
	}
	if err := f.Add(signature); err != nil {
		return nil, err
	}
	return f, f.Write(path)
}

func (f *File) bundle(t *Terms) (*bundle.Bundle, error) {
	if f.Bundles[t.Bundle] == nil {
		return nil, fmt.Errorf("the file lacks the bundle sha256:%.12s", t.Bundle)
	}
	return bundle.Open(f.Bundles[t.Bundle])
}
