package bundle

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"

	"github.com/skephost/skep/host/internal/shelf"
)

// packedFile is all that decides what an entry unpacks to, and whether it does.
type packedFile struct {
	digest        [sha256.Size]byte
	size          uint64
	crc           uint32
	method, flags uint16
}

// unpacked spares inflating a module again, which is most of the cost of opening a bundle. Versions of a network share most of theirs.
var unpacked = shelf.Shelf[packedFile, []byte]{Room: 64 << 20}

func unpack(packed []byte) (map[string][]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, err
	}
	if len(archive.File) > maxFiles {
		return nil, fmt.Errorf("it has more than %d files", maxFiles)
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader) // faster than the standard library's
	files := map[string][]byte{}
	room, packedRoom := uint64(MaxSize), uint64(len(packed))
	for _, entry := range archive.File {
		if _, twice := files[entry.Name]; twice {
			return nil, fmt.Errorf("it has %q twice", entry.Name)
		}
		// archive/zip fails a read that passes the declared size.
		if entry.UncompressedSize64 > room {
			return nil, fmt.Errorf("it unpacks to more than %d MiB", MaxSize>>20)
		}
		if entry.CompressedSize64 > packedRoom {
			return nil, fmt.Errorf("%q overlaps another file, or the end", entry.Name)
		}
		room, packedRoom = room-entry.UncompressedSize64, packedRoom-entry.CompressedSize64
		if files[entry.Name], err = contentOf(entry, packed); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func contentOf(entry *zip.File, packed []byte) ([]byte, error) {
	const checksumAfter = 16 // the bytes past a file's own that archive/zip may look at
	start, err := entry.DataOffset()
	end := start + int64(entry.CompressedSize64) + checksumAfter
	if err != nil || end > int64(len(packed)) || !strings.HasSuffix(entry.Name, ".wasm") {
		return inflate(entry)
	}
	key := packedFile{sha256.Sum256(packed[start:end]), entry.UncompressedSize64, entry.CRC32, entry.Method, entry.Flags}
	content, giveBack, err := unpacked.Borrow(key, int(key.size), func() ([]byte, error) { return inflate(entry) })
	if err == nil {
		giveBack() // the bytes outlive their place on the shelf
	}
	return content, err
}

func inflate(entry *zip.File) ([]byte, error) {
	source, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer source.Close()
	content := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
	_, err = content.ReadFrom(source)
	return slices.Clip(content.Bytes()), err
}
