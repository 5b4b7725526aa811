// Package bundle reads and writes .skep files. One is a zip archive whose
// comment, the last bytes of the file, holds the SHA-256 of all before it.
package bundle

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// The files of a bundle.
const (
	FileManifest = "manifest.json"
	FileParams   = "params.json" // the defaults
	FileProtocol = "protocol.wasm"
)

// FileRule returns the name of the module that fills a slot.
func FileRule(slot string) string { return "rules/" + slot + ".wasm" }

// FilePage returns the name of a static page.
func FilePage(name string) string { return "pages/" + name }

// FileArtifact returns the name of a contract's ABI and bytecode.
func FileArtifact(contract string) string { return "contracts/" + contract + ".json" }

const (
	// MaxSize bounds a bundle, both as a file and unpacked.
	MaxSize         = 128 << 20
	maxFiles        = 1000
	maxManifestSize = 1 << 20
)

// sealLabel opens the archive's comment and names the format and the ABI.
var sealLabel = fmt.Sprintf("skep bundle 1, abi %d, sha256 ", abi.Version)

// Bundle is an opened .skep file.
type Bundle struct {
	Packed   []byte // the file
	Digest   string // its SHA-256, in hex
	Manifest Manifest
	Files    map[string][]byte // the bytes may be another bundle's too, and must not be changed
}

// Digest returns the name of a file's content.
func Digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// Pack returns the .skep file that holds files. The same files give the same bytes.
func Pack(files map[string][]byte) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	// Modules are megabytes long, and an author waits for this at every build.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(name)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(files[name]); err != nil {
			return nil, err
		}
	}
	placeholder := Digest(nil)
	if err := errors.Join(archive.SetComment(sealLabel+placeholder), archive.Close()); err != nil {
		return nil, err
	}
	sealed := packed.Bytes()[:packed.Len()-len(placeholder)]
	return append(sealed, Digest(sealed)...), nil
}

// ReadFile is [Read] of a file.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file, path)
}

// ReadModule is [ReadFile] for a rule that a command line names.
func ReadModule(path string) ([]byte, error) {
	wasm, err := ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("%w; skep build makes a .wasm file of a rule's source", err)
	}
	return wasm, nil
}

// Read reads a bundle, a module or a rule's input, and stops at one that is too large.
func Read(source io.Reader, name string) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(source, MaxSize+1))
	if len(content) > MaxSize {
		return nil, fmt.Errorf("%s is larger than %d MiB", name, MaxSize>>20)
	}
	return content, err
}

// Open checks and unpacks a .skep file. Whether the host will run it is for package policy to say.
func Open(packed []byte) (*Bundle, error) {
	if err := CheckSeal(packed); err != nil {
		return nil, err
	}
	files, err := unpack(packed)
	if err != nil {
		return nil, fmt.Errorf("the bundle's archive is damaged: %w", err)
	}
	b := &Bundle{Packed: packed, Digest: Digest(packed), Files: files}
	if len(files[FileManifest]) > maxManifestSize {
		return nil, fmt.Errorf("%s is larger than %d MiB", FileManifest, maxManifestSize>>20)
	}
	if err := json.Unmarshal(files[FileManifest], &b.Manifest); err != nil {
		return nil, fmt.Errorf("%s: %w", FileManifest, err)
	}
	return b, b.checkComplete()
}

// Slot returns one of the bundle's slots.
func (b *Bundle) Slot(name string) (Slot, error) {
	slot, exists := b.Manifest.Rules[name]
	if !exists {
		return Slot{}, fmt.Errorf("%s has no slot %q; it has %q", b.Manifest.Name, name, slices.Sorted(maps.Keys(b.Manifest.Rules)))
	}
	return slot, nil
}

// WithRule returns the bundle with another module in a slot.
func (b *Bundle) WithRule(slot string, wasm []byte) (*Bundle, error) {
	if _, err := b.Slot(slot); err != nil {
		return nil, err
	}
	files := maps.Clone(b.Files)
	files[FileRule(slot)] = wasm
	packed, err := Pack(files)
	return &Bundle{Packed: packed, Digest: Digest(packed), Manifest: b.Manifest, Files: files}, err
}

// CheckSeal fails unless packed is a whole bundle of the format that this host reads.
func CheckSeal(packed []byte) error {
	const digestLength = 2 * sha256.Size
	end := max(0, len(packed)-digestLength)
	switch sealed, digest := packed[:end], string(packed[end:]); {
	case Digest(sealed) != digest:
		return errors.New("not a whole bundle: its checksum does not match, so it is damaged, altered, cut short or no .skep file; build or fetch it again")
	case !bytes.HasSuffix(sealed, []byte(sealLabel)):
		return errors.New("the bundle was built for another version of skep; build it again, or use the skep that built it")
	}
	return nil
}

func (b *Bundle) checkComplete() error {
	if b.Manifest.Params == nil {
		return fmt.Errorf("%s: params: the schema is missing", FileManifest)
	}
	needed := []string{FileParams, FileProtocol}
	for name, slot := range b.Manifest.Rules {
		if slot.Input == nil || slot.Output == nil {
			return fmt.Errorf("%s: rules.%s: the contract is missing", FileManifest, name)
		}
		needed = append(needed, FileRule(name))
	}
	for _, page := range b.Manifest.Pages {
		needed = append(needed, FilePage(page))
	}
	for name, contract := range b.Manifest.Contracts {
		if contract.Artifact != "" {
			needed = append(needed, FileArtifact(name))
		}
	}
	for _, name := range needed {
		if _, ok := b.Files[name]; !ok {
			return fmt.Errorf("the bundle lacks %s", name)
		}
	}
	return nil
}
