// Package picture checks that a PNG, JPEG or WebP file is one picture and nothing more.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"
)

const (
	maxSide = 4096

	// A few kilobytes can hold millions of pixels. Past this many in a submission, only a file's structure is checked.
	maxDecodedPixels = 2 << 20
)

// Format is a type of picture.
type Format struct {
	name      string
	signature string
	measure   func(file []byte) (layout, error)
	config    func(io.Reader) (image.Config, error)
	decode    func(io.Reader) (image.Image, error)
}

// layout is what a walk through a file's chunks finds.
type layout struct {
	length     int
	passes     int // that decoding makes over the pixels
	isAnimated bool
}

// The formats that can be checked.
var (
	PNG  = Format{"PNG", "\x89PNG\r\n\x1a\n", measurePNG, png.DecodeConfig, png.Decode}
	JPEG = Format{"JPEG", "\xff\xd8\xff", measureJPEG, jpeg.DecodeConfig, jpeg.Decode}
	WebP = Format{"WebP", "RIFF", measureWebP, webp.DecodeConfig, webp.Decode}
)

var errCutShort = errors.New("it is cut short")

// Checker checks the pictures of one submission.
type Checker struct{ decodedPixels int }

// Check returns the fault of a file that is not a picture of the format.
func (c *Checker) Check(format Format, file []byte) error {
	if !bytes.HasPrefix(file, []byte(format.signature)) {
		return fmt.Errorf(`the content is not a %s picture; send its bytes with the encoding "base64"`, format.name)
	}
	if err := c.check(format, file); err != nil {
		return fmt.Errorf("not a sound %s picture: %w", format.name, err)
	}
	return nil
}

func (c *Checker) check(format Format, file []byte) error {
	layout, err := format.measure(file)
	if err != nil {
		return err
	} else if extra := len(file) - layout.length; extra > 0 {
		return fmt.Errorf("%d bytes follow its end", extra)
	}
	size, err := format.config(bytes.NewReader(file))
	if err != nil {
		return err
	} else if min(size.Width, size.Height) < 1 || max(size.Width, size.Height) > maxSide {
		return fmt.Errorf("it is %d by %d pixels, and a side may have from 1 to %d", size.Width, size.Height, maxSide)
	}
	// Decoders work in blocks, and take time to start, so even a sliver costs something.
	const margin = 32
	if pixels := (size.Width + margin) * (size.Height + margin) * layout.passes; !layout.isAnimated && c.decodedPixels+pixels <= maxDecodedPixels {
		c.decodedPixels += pixels
		_, err = format.decode(bytes.NewReader(file))
	}
	return err
}
