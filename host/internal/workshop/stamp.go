package workshop

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// Stamp differs after any save that could change what a directory builds.
type Stamp [sha256.Size]byte

// StampOf goes by names, sizes and times, which sees a save however an editor makes it.
func StampOf(dir string) Stamp {
	digest := sha256.New()
	_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return nil // a file that has just gone will be missing next time
		}
		switch name := entry.Name(); {
		case entry.IsDir() && (strings.HasPrefix(name, ".") || name == "node_modules" || name == "scenarios"):
			return fs.SkipDir
		case entry.IsDir(), strings.HasPrefix(name, "."), strings.HasSuffix(name, "~"), strings.HasSuffix(name, "_test.go"):
			return nil
		}
		if info, err := os.Stat(dir + "/" + path); err == nil {
			fmt.Fprintln(digest, path, info.Size(), info.ModTime().UnixNano())
		}
		return nil
	})
	return Stamp(digest.Sum(nil))
}
