package report

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"

	"github.com/skephost/skep/host/internal/privatefile"
)

// Files is where to write a report. Either may be left out.
type Files struct{ CSV, HTML string }

// Check refuses, before any work is done, to write over what is no report.
func (f Files) Check() error {
	if f.CSV != "" && filepath.Clean(f.CSV) == filepath.Clean(f.HTML) {
		return errors.New("--csv and --html need a file each")
	}
	return cmp.Or(
		privatefile.CheckReplaces(f.CSV, "a report", "run,", "\uFEFFrun,"),
		privatefile.CheckReplaces(f.HTML, "a report", "<!doctype html>", "<!DOCTYPE html>"))
}

// Write writes those that are named.
func (f Files) Write(r Report) error {
	for path, write := range map[string]func(io.Writer) error{f.CSV: r.WriteCSV, f.HTML: r.WriteHTML} {
		if path == "" {
			continue
		}
		if err := privatefile.Stream(path, write); err != nil {
			return err
		}
	}
	return nil
}
