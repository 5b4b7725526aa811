package main

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

const (
	maxPathBytes = 200
	maxPathDepth = 8
)

// taskPath checks a file or a directory that a task would allow.
func (l *limits) taskPath(allowed string) error {
	name, isDirectory := strings.CutSuffix(allowed, "/")
	if err := spelling(name); err != nil {
		return err
	}
	if parts := strings.Split(allowed, "/"); len(parts) < 3 || parts[0] != "apps" && parts[0] != "ads" {
		return errors.New("a task's paths must be inside apps/NAME/ or ads/NAME/")
	}
	if err := l.extension(name); err != nil && !isDirectory {
		return fmt.Errorf("%w, or in / for a directory", err)
	}
	return nil
}

// filePath checks where a submission would put a file.
func (l *limits) filePath(file string, allowed []string) error {
	if err := spelling(file); err != nil {
		return err
	}
	if !slices.ContainsFunc(allowed, func(place string) bool { return covers(place, file) }) {
		return fmt.Errorf("the path is outside the task's, which are: %s", strings.Join(allowed, ", "))
	}
	return l.extension(file)
}

func covers(place, file string) bool {
	return file == place || strings.HasSuffix(place, "/") && strings.HasPrefix(file, place)
}

func (l *limits) extension(file string) error {
	if !slices.Contains(l.Extensions, path.Ext(file)) {
		return fmt.Errorf("a file's name must end in one of %s", strings.Join(l.Extensions, " "))
	}
	return nil
}

// spelling allows only paths that mean the same in git, in a URL and on every file system.
func spelling(name string) error {
	parts := strings.Split(name, "/")
	if len(name) > maxPathBytes || len(parts) > maxPathDepth {
		return fmt.Errorf("a path may have at most %d characters and %d parts", maxPathBytes, maxPathDepth)
	}
	for _, part := range parts {
		stem, _, _ := strings.Cut(part, ".")
		switch odd := strings.TrimLeftFunc(part, isPlain); {
		case odd != "":
			return fmt.Errorf("the path has %+q in it; use only a-z, A-Z, 0-9, dots, - and _, with / between the parts", []rune(odd)[0])
		case part == "":
			return errors.New("a path may not be empty, start or end with /, or have // in it")
		case stem == "" || strings.HasSuffix(part, "."):
			return fmt.Errorf("no part of a path may start or end with a dot, as %q does", part)
		case isDevice(strings.ToLower(stem)):
			return fmt.Errorf("%q names a device on Windows, where it could not be checked out; rename it", part)
		}
	}
	return nil
}

func isPlain(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '.' || r == '-' || r == '_'
}

func isDevice(stem string) bool {
	isPort := len(stem) == 4 && (stem[:3] == "com" || stem[:3] == "lpt") && '0' <= stem[3] && stem[3] <= '9'
	return isPort || slices.Contains([]string{"con", "prn", "aux", "nul"}, stem)
}

// tree holds the files so far and their directories, by their names in lower case. A directory ends in a slash.
type tree map[string]string

// add refuses a file that could not be checked out beside the others.
func (t tree) add(file string) error {
	entry := ""
	for part := range strings.SplitAfterSeq(file, "/") {
		entry += part
		key := strings.ToLower(strings.TrimSuffix(entry, "/"))
		switch rival, taken := t[key]; {
		case !taken:
			t[key] = entry
		case rival == file:
			return errors.New("the submission has this path twice")
		case !strings.EqualFold(rival, entry):
			return fmt.Errorf("%s is both a file and a directory", strings.TrimSuffix(entry, "/"))
		case rival != entry:
			return fmt.Errorf("%s and %s differ only in letter case", entry, rival)
		}
	}
	return nil
}
