package gateway

import (
	"bytes"
	"net/http"
	"path"
	"slices"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
)

// pagePolicy keeps a page to its own origin and to scripts that are files of it.
const pagePolicy = "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// contentTypes is fixed, where package mime would go by the machine.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8",
	".js": "text/javascript; charset=utf-8", ".mjs": "text/javascript; charset=utf-8", ".json": "application/json",
	".md": "text/markdown; charset=utf-8", ".txt": "text/plain; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".webp": "image/webp", ".gif": "image/gif",
	".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".ico": "image/x-icon", ".woff2": "font/woff2",
}

// page serves one of the bundle's files.
func (s *surface) page(manifest *bundle.Manifest, file string, content []byte) handler {
	if slices.Contains(manifest.Templates, file) {
		content = bytes.ReplaceAll(content, []byte("{origin}"), []byte(s.url()))
	}
	digest := bundle.Digest(content)
	return func(w http.ResponseWriter, r *http.Request, _ caller) error {
		w.Header().Set("Content-Security-Policy", pagePolicy)
		if known := contentTypes[path.Ext(file)]; known != "" {
			w.Header().Set("Content-Type", known)
		}
		serveContent(w, r, file, digest, content)
		return nil
	}
}

func serveContent(w http.ResponseWriter, r *http.Request, file, digest string, content []byte) {
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", `"`+digest+`"`)
	http.ServeContent(w, r, file, time.Time{}, bytes.NewReader(content))
}
