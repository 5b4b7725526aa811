package bundle

import (
	"archive/zip"
	"bytes"
	"maps"
	"strings"
	"testing"
)

func smallest() map[string][]byte {
	return map[string][]byte{FileManifest: []byte(`{"name":"a","params":{"type":"object"}}`), FileParams: []byte("{}"), FileProtocol: {0}}
}

// seal makes any archive pass for whole.
func seal(archive []byte) []byte {
	sealed := append(bytes.Clone(archive), sealLabel...)
	return append(sealed, Digest(sealed)...)
}

func TestEveryChangedByteIsNoticed(t *testing.T) {
	packed, err := Pack(smallest())
	if err != nil {
		t.Fatal(err)
	}
	if b, err := Open(packed); err != nil || !maps.EqualFunc(b.Files, smallest(), bytes.Equal) {
		t.Fatalf("the bundle does not open as it was packed: %v", err)
	}
	for at := range packed {
		changed := bytes.Clone(packed)
		changed[at] ^= 0x20
		if _, err := Open(changed); err == nil {
			t.Errorf("a change of byte %d went unnoticed", at)
		}
		if _, err := Open(packed[:at]); err == nil {
			t.Errorf("a cut at byte %d went unnoticed", at)
		}
	}
}

func TestAnArchiveCannotUnpackPastTheLimit(t *testing.T) {
	for phrase, entries := range map[string][]zip.FileHeader{
		"more than 128 MiB": {{Name: "a", UncompressedSize64: 1 << 40}},
		`"a" twice`:         {{Name: "a"}, {Name: "a"}},
		"not a valid zip":   {{Name: "understated", CompressedSize64: 4, UncompressedSize64: 1}},
	} {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for _, header := range entries {
			entry, _ := archive.CreateRaw(&header)
			_, _ = entry.Write(make([]byte, header.CompressedSize64))
		}
		archive.Close()
		if _, err := Open(seal(packed.Bytes())); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got %v, want an error with %q", err, phrase)
		}
	}
}

func TestAModuleOpenedBeforeHidesNoDamage(t *testing.T) {
	packed, _ := Pack(smallest())
	archive := packed[:len(packed)-len(sealLabel)-len(Digest(nil))]
	for at := range archive {
		damaged := bytes.Clone(archive)
		damaged[at] ^= 0x20
		unpacked.Clear()
		want, wantErr := unpack(seal(damaged))
		unpacked.Clear()
		if _, err := Open(packed); err != nil {
			t.Fatal(err)
		}
		if got, err := unpack(seal(damaged)); (err == nil) != (wantErr == nil) || !maps.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("with byte %d changed, got %v, but at first %v", at, err, wantErr)
		}
	}
}

func FuzzOpen(f *testing.F) {
	packed, _ := Pack(smallest())
	f.Add(packed, smallest()[FileManifest])
	f.Add([]byte("PK"), []byte(`{"params":{},"rules":{"a":{"input":null}},"pages":{"/":"a"}}`))
	f.Fuzz(func(t *testing.T, archive, manifest []byte) {
		files := smallest()
		files[FileManifest] = manifest
		withManifest, _ := Pack(files)
		for _, packed := range [][]byte{seal(archive), withManifest} {
			if b, err := Open(packed); err == nil && (b.Files[FileProtocol] == nil || b.Manifest.Params.Schema == nil) {
				t.Errorf("an incomplete bundle opened: %q", packed)
			}
		}
	})
}
