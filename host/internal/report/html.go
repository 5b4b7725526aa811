package report

import (
	"bufio"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html/template"
	"io"
	"iter"
)

var (
	//go:embed page/report.html
	pageTemplate string
	//go:embed page/report.css
	pageStyle string
	//go:embed page/lookup.js
	pageScript string
)

// page is what the template shows.
type page struct {
	Title, Extent string
	Caveats       []string
	Sweep         *sweep // nil for one run
	Runs          []run
	Packs         iter.Seq[pack]

	Policy string
	Style  template.CSS
	Script template.JS
}

// WriteHTML writes one file that needs no other, and no network.
func (r Report) WriteHTML(w io.Writer) error {
	runs := r.runs()
	if len(runs) == 0 {
		return errors.New("there is no run to report")
	}
	p := page{
		Title: title(runs[0].Result), Extent: extent(runs[0].Result), Caveats: caveats(runs),
		Runs: runs, Packs: packs(runs, r.Groups),
		Policy: fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; base-uri 'none'; form-action 'none'", hashSource(pageStyle), hashSource(pageScript)),
		Style:  template.CSS(pageStyle), Script: template.JS(pageScript),
	}
	if len(runs) > 1 {
		p.Sweep = compare(runs)
	}
	out := bufio.NewWriter(w)
	if err := template.Must(template.New("report").Parse(pageTemplate)).Execute(out, p); err != nil {
		return err
	}
	return out.Flush()
}

// hashSource lets a Content-Security-Policy allow exactly this text.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
