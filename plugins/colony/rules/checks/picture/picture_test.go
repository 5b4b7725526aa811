package picture

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
)

type sample struct {
	format Format
	file   []byte
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func blank(t testing.TB, width, height int) (asPNG, asJPEG []byte) {
	var first, second bytes.Buffer
	picture := image.NewGray(image.Rect(0, 0, width, height))
	must(t, png.Encode(&first, picture))
	must(t, jpeg.Encode(&second, picture, nil))
	return first.Bytes(), second.Bytes()
}

func samples(t testing.TB) map[string]sample {
	asPNG, asJPEG := blank(t, 16, 16)
	// A thumbnail in a segment has an end marker of its own.
	withThumbnail := slices.Concat(asJPEG[:2], []byte("\xff\xe1\x00\x06\xff\xd8\xff\xd9"), asJPEG[2:])
	all := map[string]sample{"png": {PNG, asPNG}, "jpeg": {JPEG, asJPEG}, "thumbnail": {JPEG, withThumbnail}}
	for _, name := range []string{"lossy", "lossless", "animated"} {
		file, err := os.ReadFile("testdata/" + name + ".webp")
		must(t, err)
		all[name] = sample{WebP, file}
	}
	return all
}

func expect(t *testing.T, name string, format Format, file []byte, phrase string) {
	t.Helper()
	if got := fmt.Sprint(new(Checker).Check(format, file)); !strings.Contains(got, phrase) {
		t.Errorf("%s as %s: got %s, want %q", name, format.name, got, phrase)
	}
}

func TestOnlyAWholePictureOfItsTypePasses(t *testing.T) {
	for name, s := range samples(t) {
		for _, format := range []Format{PNG, JPEG, WebP} {
			if format.name == s.format.name {
				expect(t, name, format, s.file, "<nil>")
			} else {
				expect(t, name, format, s.file, "the content is not a "+format.name)
			}
		}
		expect(t, name, s.format, slices.Concat(s.file, []byte("<script>")), "8 bytes follow its end")
		expect(t, name, s.format, slices.Concat(s.file, s.file), "follow its end")
		for length := range s.file {
			expect(t, fmt.Sprint(name, " cut to ", length), s.format, s.file[:length], "not a")
		}
	}
}

func TestASideIsBounded(t *testing.T) {
	for side, phrase := range map[int]string{maxSide: "<nil>", maxSide + 1: "4097 by 1 pixels"} {
		asPNG, asJPEG := blank(t, side, 1)
		expect(t, "wide", PNG, asPNG, phrase)
		expect(t, "wide", JPEG, asJPEG, phrase)
	}
}

func TestPixelsAreDecodedUpToABound(t *testing.T) {
	claiming := func(side uint32) []byte {
		file, _ := blank(t, 1, 1)
		binary.BigEndian.PutUint32(file[16:], side)
		binary.BigEndian.PutUint32(file[20:], side)
		expect(t, "a wrong checksum", PNG, file, `"IHDR" chunk is damaged`)
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return file
	}
	expect(t, "small", PNG, claiming(100), "not enough pixel data")
	expect(t, "large", PNG, claiming(maxSide), "<nil>")
}

func FuzzCheck(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, format := range []Format{PNG, JPEG, WebP} {
			if new(Checker).Check(format, file) == nil {
				expect(t, "with a byte more", format, slices.Concat(file, []byte{0}), "follow its end")
			}
		}
	})
}
