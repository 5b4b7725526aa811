package scaffold

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// write puts all the files in dir, or none. An existing dir stays the same
// directory, since it may be the one that the user's shell is in.
func (f files) write(dir string) error {
	_, absent := os.Lstat(dir)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return fmt.Errorf("%w; name a new directory", err)
	}
	present, err := os.ReadDir(dir)
	if err != nil {
		return err
	} else if len(present) > 0 {
		return fmt.Errorf("%s is not empty; name a new directory", dir)
	}
	if err = f.writeEach(dir); err == nil {
		return nil
	}
	for name := range f {
		top, _, _ := strings.Cut(name, "/")
		_ = os.RemoveAll(filepath.Join(dir, top)) // the first error is the one to tell
	}
	if absent != nil {
		_ = os.Remove(dir)
	}
	return err
}

func (f files) writeEach(dir string) error {
	for name, content := range f {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(content), 0o666); err != nil {
			return err
		}
	}
	return nil
}
