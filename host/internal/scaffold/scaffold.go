// Package scaffold makes a Go module of its own out of source that the binary carries.
package scaffold

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/skephost/skep"
	"github.com/skephost/skep/host/internal/build"
)

// Project is what [New] made.
type Project struct {
	Dir     string `json:"dir"`
	From    string `json:"from"`
	Network string `json:"network"`
	Slot    string `json:"slot,omitempty"` // if it is one rule
	Next    []Step `json:"next"`           // to be run in Dir
}

var starter = path.Base(skep.Starter)

// Origins returns all that a project can be made from.
func Origins() []string {
	origins := []string{starter}
	for _, network := range build.StockNames() {
		origins = append(origins, network)
		slots, _ := fs.ReadDir(skep.Source, path.Join("plugins", network, "rules")) // it may have none
		for _, slot := range slots {
			origins = append(origins, network+"/"+slot.Name())
		}
	}
	return origins
}

// New writes a project to dir, which must be new or empty.
func New(dir, from string) (Project, error) {
	if !slices.Contains(Origins(), from) {
		return Project{}, fmt.Errorf("--from must name one of: %s", strings.Join(Origins(), ", "))
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return Project{}, err
	}
	p := Project{Dir: dir, From: from}
	p.Network, p.Slot, _ = strings.Cut(from, "/")
	stock := path.Join("plugins", p.Network)

	var source files
	switch {
	case from == starter:
		p.Network = networkName(filepath.Base(absolute))
		source, err = copyBundle(skep.Starter)
		source.rename(starter, p.Network)
	case p.Slot == "":
		source, err = copyBundle(stock)
	default:
		source, err = copyRule(stock, p.Slot)
		source["rule.cue"] = fmt.Sprintf("slot: %q\n", from)
	}
	if err != nil {
		return Project{}, err
	}
	p.Next = p.steps()
	source["README.md"] = p.readme(source["README.md"])
	source[".gitignore"] = ignored
	source.makeModule()
	return p, source.write(absolute)
}

var notInAName = regexp.MustCompile(`[^a-z0-9]+`)

// networkName makes of a directory's name one that a manifest may have.
func networkName(dir string) string {
	const maxLength = 32
	name := strings.TrimLeft(notInAName.ReplaceAllString(strings.ToLower(dir), "-"), "-")
	if name == "" || name[0] <= '9' {
		name = "network-" + name
	}
	return strings.TrimRight(name[:min(len(name), maxLength)], "-")
}
