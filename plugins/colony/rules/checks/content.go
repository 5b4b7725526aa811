package main

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/skephost/skep/plugins/colony/rules/checks/picture"
	"github.com/skephost/skep/plugins/colony/rules/checks/web"
)

var pictureFormats = map[string]picture.Format{".png": picture.PNG, ".jpg": picture.JPEG, ".webp": picture.WebP}

// inspector holds each file of one submission to what its extension says that it is.
type inspector struct {
	pictures picture.Checker
	web      web.Checker
}

func (i *inspector) inspect(extension string, content []byte) []error {
	if format, isPicture := pictureFormats[extension]; isPicture {
		return []error{i.pictures.Check(format, content)}
	}
	text, err := asText(content)
	if err != nil {
		return []error{err}
	}
	switch extension {
	case ".html":
		return i.web.HTML(text)
	case ".css":
		return i.web.CSS(text)
	case ".js":
		return i.web.JavaScript(text)
	case ".svg":
		return i.web.SVG(text)
	case ".json":
		return i.web.JSON(text)
	}
	return nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// asText reads a file as a browser does, whatever its line ends and with or without a byte order mark.
func asText(content []byte) (string, error) {
	text := lineEnds.Replace(string(bytes.TrimPrefix(content, []byte("\ufeff"))))
	line := 1
	for at, r := range text {
		switch {
		case r == '\n':
			line++
		case r == utf8.RuneError && !strings.HasPrefix(text[at:], string(r)):
			return "", fmt.Errorf("line %d: the file must be text in UTF-8, and has the byte %#x", line, text[at])
		case r < ' ' && r != '\t' && r != '\f':
			return "", fmt.Errorf("line %d: the file must be text in UTF-8, and has the control character %U", line, r)
		}
	}
	return text, nil
}
