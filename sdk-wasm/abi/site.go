package abi

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// File is one file of a network's site.
type File struct {
	Path     string `json:"path"`
	Content  string `json:"content"`
	Encoding string `json:"encoding,omitempty"` // "base64", or nothing for text
}

// Commit adds files to a network's site, or replaces them.
type Commit struct {
	Author  string `json:"author"`
	Message string `json:"message"` // git gets U+FFFD for any control character but a newline or a tab
	Files   []File `json:"files"`
}

const (
	maxAuthorBytes  = 100
	maxMessageBytes = 8 << 10
	maxCommitFiles  = 100
	maxPathBytes    = 255
	maxPathParts    = 16
)

// Contents returns the bytes of each file by its path, or else why no site would take the commit.
func (c *Commit) Contents() (map[string][]byte, error) {
	switch {
	case !isAuthor(c.Author):
		return nil, fmt.Errorf("an author has 1 to %d bytes of text, with no < or > and no space at either end", maxAuthorBytes)
	case strings.TrimSpace(c.Message) == "" || len(c.Message) > maxMessageBytes:
		return nil, fmt.Errorf("a message has 1 to %d bytes", maxMessageBytes)
	case len(c.Files) == 0 || len(c.Files) > maxCommitFiles:
		return nil, fmt.Errorf("a commit has 1 to %d files", maxCommitFiles)
	}
	contents := map[string][]byte{}
	for _, file := range c.Files {
		content, err := file.bytes()
		if _, twice := contents[file.Path]; twice {
			err = errors.New("the commit has this path twice")
		} else if !IsSitePath(file.Path) {
			err = fmt.Errorf("a path has at most %d bytes in %d parts, each of letters, digits, -, _ and dots, with no dot at either end", maxPathBytes, maxPathParts)
		}
		if err != nil {
			return nil, fmt.Errorf("%.255q: %w", file.Path, err)
		}
		contents[file.Path] = content
	}
	return contents, nil
}

func (f File) bytes() ([]byte, error) {
	switch f.Encoding {
	case "":
		return []byte(f.Content), nil
	case "base64":
		return base64.StdEncoding.DecodeString(f.Content)
	}
	return nil, errors.New(`the encoding is "base64", or left out for text`)
}

func isAuthor(name string) bool {
	return name != "" && len(name) <= maxAuthorBytes && name == strings.TrimSpace(name) && utf8.ValidString(name) &&
		!strings.ContainsAny(name, "<>") && !strings.ContainsFunc(name, unicode.IsControl)
}

// IsSitePath reports whether a site can have a file there. No such path needs escaping in a URL, or means anything to git.
func IsSitePath(path string) bool {
	const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."
	for part := range strings.SplitSeq(path, "/") {
		if part == "" || strings.Trim(part, allowed) != "" || strings.Trim(part, ".") != part {
			return false
		}
	}
	return len(path) <= maxPathBytes && strings.Count(path, "/") < maxPathParts
}
