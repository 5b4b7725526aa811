package main

import (
	"encoding/base64"
	"errors"
	"fmt"
	"path"

	"github.com/skephost/skep/sdk-wasm/abi"
)

func (l *limits) submission(found *findings, allowed []string, files []abi.File) {
	if len(files) == 0 || len(files) > l.MaxFiles {
		found.add("", fmt.Errorf("a submission must have from 1 to %d files, and this has %d", l.MaxFiles, len(files)))
		return
	}
	placed, size, contents := tree{}, 0, make([][]byte, len(files))
	for i, file := range files {
		misplaced := l.filePath(file.Path, allowed)
		if misplaced == nil {
			misplaced = placed.add(file.Path)
		}
		var undecoded error
		contents[i], undecoded = decode(file)
		found.add(file.Path, misplaced, undecoded)
		size += len(contents[i])
	}
	if size > l.MaxBytes {
		found.add("", fmt.Errorf("the files may have %d bytes in all, and these have %d", l.MaxBytes, size))
		return
	}
	var inspector inspector
	for i, file := range files {
		if contents[i] != nil && l.extension(file.Path) == nil {
			found.add(file.Path, inspector.inspect(path.Ext(file.Path), contents[i])...)
		}
	}
}

// decode returns nil only with an error.
func decode(file abi.File) ([]byte, error) {
	switch file.Encoding {
	case "":
		return []byte(file.Content), nil
	case "base64":
		content, err := base64.StdEncoding.DecodeString(file.Content)
		if err != nil {
			return nil, fmt.Errorf("the content must be standard base64, with padding and no data: prefix: %w", err)
		}
		return content, nil
	}
	return nil, errors.New(`the encoding must be "base64", or left out for text`)
}
