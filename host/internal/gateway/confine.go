package gateway

import (
	"html/template"
	"net/http"
	"path"
	"strings"
)

// A site's files are strangers' code. Three things keep it in:
//
//   - Its content policy lets it load from its own origin alone, and gives it no cookies, storage or windows.
//   - That policy cannot keep a page from navigating itself away, but its parent's can. So it runs only in a frame.
//   - No content policy covers WebRTC, preconnect or DNS prefetch. Connection-Allowlist does.

// sandbox allows forms so that their scripts run. The policy lets none be sent.
const sandbox = "allow-scripts allow-forms"

var confinement = http.Header{
	"Content-Security-Policy": {"sandbox " + sandbox + "; default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; " +
		"img-src 'self' data: blob:; font-src 'self' data:; media-src 'self' data: blob:; connect-src 'self'; " +
		"worker-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"},
	"Connection-Allowlist":   {"(response-origin); webrtc=block"},
	"X-Dns-Prefetch-Control": {"off"},
	"X-Content-Type-Options": {"nosniff"},
	"Referrer-Policy":        {"no-referrer"},
	// To a sandboxed page its own modules and JSON are of another origin.
	"Access-Control-Allow-Origin": {"*"},
}

const framePolicy = "default-src 'none'; style-src 'unsafe-inline'; frame-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

var framePage = template.Must(template.New("frame").Parse(`<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{.Title}}</title>
<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>
<iframe title="{{.Title}}" src="{{.Source}}" sandbox="` + sandbox + `"></iframe>
`))

// isDocument reports whether a browser would run scripts or follow links in such a file.
func isDocument(contentType string) bool {
	return contentType == contentTypes[".html"] || contentType == contentTypes[".svg"]
}

// confineDocument reports whether it has answered with a frame in the document's stead.
func confineDocument(w http.ResponseWriter, r *http.Request) (answered bool) {
	header := w.Header()
	header.Set("Vary", "Sec-Fetch-Dest")
	switch r.Header.Get("Sec-Fetch-Dest") {
	case "iframe": // only our own frame may hold it
		return false
	case "document":
		header.Set("Content-Type", contentTypes[".html"])
		header.Set("Content-Security-Policy", framePolicy)
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		// A browser need not load a frame that has its parent's very URL.
		source := r.URL.EscapedPath() + "?" + strings.TrimPrefix(r.URL.RawQuery+"&framed", "&")
		_ = framePage.Execute(w, map[string]string{"Title": path.Base(r.URL.Path), "Source": source}) // only the client can fail it
		return true
	}
	// Programs and <img> ignore this. A browser that does not say what it wants, as over plain HTTP, saves the file and runs nothing.
	header.Set("Content-Disposition", "attachment")
	return false
}
