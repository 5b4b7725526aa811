package picture

// The decoders stop at a picture's end without saying where that was, so these walk the containers.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"golang.org/x/image/riff"
)

var errNoPixels = errors.New("it has no pixel data")

func measurePNG(file []byte) (layout, error) {
	const signature, framing = 8, 12 // a chunk's length, type and checksum
	hasPixels := false
	for rest := file[signature:]; len(rest) >= framing; {
		size := uint64(binary.BigEndian.Uint32(rest)) + framing
		if size > uint64(len(rest)) {
			break
		}
		kind := string(rest[4:8])
		if crc32.ChecksumIEEE(rest[4:size-4]) != binary.BigEndian.Uint32(rest[size-4:]) {
			return layout{}, fmt.Errorf("its %q chunk is damaged", kind)
		}
		rest, hasPixels = rest[size:], hasPixels || kind == "IDAT"
		if kind == "IEND" && !hasPixels {
			return layout{}, errNoPixels
		} else if kind == "IEND" {
			return layout{length: len(file) - len(rest), passes: 1}, nil
		}
	}
	return layout{}, errCutShort
}

func measureJPEG(file []byte) (layout, error) {
	const firstRestart, startOfImage, endOfImage, startOfScan = 0xd0, 0xd8, 0xd9, 0xda
	scans := 0
	for at := 2; at+1 < len(file); {
		switch marker := file[at+1]; {
		case file[at] != 0xff || marker == 0xff || marker == 0 || firstRestart <= marker && marker <= startOfImage:
			at++ // a scan's data, or padding
		case marker == endOfImage && scans == 0:
			return layout{}, errNoPixels
		case marker == endOfImage:
			return layout{length: at + 2, passes: scans}, nil
		case at+4 > len(file):
			return layout{}, errCutShort
		default:
			if marker == startOfScan {
				scans++
			}
			at += 2 + int(binary.BigEndian.Uint16(file[at+2:]))
		}
	}
	return layout{}, errCutShort
}

func measureWebP(file []byte) (layout, error) {
	const header = 8
	_, chunks, err := riff.NewReader(bytes.NewReader(file))
	if err != nil {
		return layout{}, err
	}
	found := layout{length: header + int(binary.LittleEndian.Uint32(file[4:]))}
	for {
		kind, _, _, err := chunks.Next()
		switch {
		case errors.Is(err, io.EOF) && found.passes == 0:
			return layout{}, errNoPixels
		case errors.Is(err, io.EOF):
			return found, nil
		case err != nil:
			return layout{}, err
		}
		switch string(kind[:]) {
		case "ANMF":
			found.isAnimated = true // which the decoder cannot read
			fallthrough
		case "VP8 ", "VP8L", "ALPH":
			found.passes++
		case "VP8X", "ANIM", "ICCP", "EXIF", "XMP ":
		default:
			return layout{}, fmt.Errorf("it has a chunk of the unknown type %q", kind[:])
		}
	}
}
