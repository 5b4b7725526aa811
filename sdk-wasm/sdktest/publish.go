package sdktest

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Published returns the events that calls have published since it was last asked, oldest first.
func (n *Network) Published() (events []abi.Publication) {
	events, n.books.published = n.books.published, nil
	return events
}

// Commits returns those of the site, oldest first.
func (n *Network) Commits() []abi.Commit { return slices.Clone(n.books.siteLog) }

// File returns what the site has at a path.
func (n *Network) File(path string) (content string, exists bool) {
	stored, exists := n.books.files[path]
	return string(stored), exists
}

func (c *call) publish(text []byte) {
	publication := argument[abi.Publication](text)
	if c.publications++; len(text) > abi.MaxPublicationBytes || c.publications > abi.MaxPublicationsPerCall {
		panic("the call has published too many events, or one that is too large")
	} else if publication.Type == "" {
		panic("an event needs a type")
	}
	c.books.published = append(slices.Clip(c.books.published), publication)
}

// commit gives a made-up hash.
func (c *call) commit(request abi.Effect, commit abi.Commit) *abi.Denial {
	if denial := c.checkKey(request); denial != nil {
		return denial
	}
	contents, err := commit.Contents()
	if err != nil {
		return deny(abi.DeniedNotAllowed, err.Error())
	}
	files := maps.Clone(c.books.files)
	maps.Copy(files, contents)
	for path := range contents {
		for other := range files {
			if strings.HasPrefix(other, path+"/") || strings.HasPrefix(path, other+"/") {
				return deny(abi.DeniedNotAllowed, fmt.Sprintf("%q cannot be both a file and a directory", min(path, other)))
			}
		}
	}
	if denial := c.request(request); denial != nil {
		return denial
	}
	c.books.files, c.books.siteLog = files, append(slices.Clip(c.books.siteLog), commit)
	hash := sha256.Sum256([]byte(request.Key))
	c.books.end(abi.Outcome{Key: request.Key, Done: true, Commit: fmt.Sprintf("%x", hash[:20])}, c.header.Time)
	return nil
}
