package report

import (
	"html/template"
	"io"
)

type point struct{ x, y float64 }

// WriteHTML writes one file that needs no other, and no network.
func (r Report) WriteHTML(w io.Writer) error {
	return template.Must(template.New("").Parse("<!doctype html><meta charset=utf-8><title>Replay</title><pre>{{.}}</pre>")).Execute(w, r.String())
}
