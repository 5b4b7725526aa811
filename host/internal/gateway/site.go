package gateway

import (
	"cmp"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/skephost/skep/host/internal/repo"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

const indexFile = "index.html"

var errNoFile = refuse(http.StatusNotFound, "not_found", "the site has no such file")

// SiteOptions configures [Gateway.Sites].
type SiteOptions struct {
	Origin string
	Limit  Rate // for each network address
}

// Sites serves what the networks have committed, each at /NAME/. It needs an origin of its own.
func (g *Gateway) Sites() http.Handler {
	router, visits := chi.NewRouter(), newLimiter(g.options.Sites.Limit, "this network address")
	router.Use(middleware.GetHead)
	for _, s := range g.surfaces {
		for prefix, serve := range map[string]fileHandler{"/" + s.name + "/": s.serveFile, "/" + s.name + "/.git/": s.serveRepository} {
			router.Get(prefix+"*", func(w http.ResponseWriter, r *http.Request) {
				err := s.admitVisit(r, visits)
				if err == nil {
					err = serve(w, r, strings.TrimPrefix(r.URL.Path, prefix))
				}
				if err != nil {
					writeRefusal(w, g.refusalFor(err))
				}
			})
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		maps.Copy(w.Header(), confinement)
		router.ServeHTTP(w, r)
	})
}

type fileHandler func(w http.ResponseWriter, r *http.Request, name string) error

// admitVisit slows a visitor down before it refuses, since git asks for each object and gives up at the first refusal.
func (s *surface) admitVisit(r *http.Request, visits *limiter) error {
	if s.network.Program().Manifest.Site == nil {
		return errNoFile
	}
	return visits.await(r.Context(), s.clientAddress(r))
}

// redirectToSite is temporary, since by default the sites' port is another after each start.
func (s *surface) redirectToSite(sitePath string) handler {
	return func(w http.ResponseWriter, r *http.Request, _ caller) error {
		file := strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, s.base+sitePath), "/")
		target := url.URL{Path: "/" + s.name + "/" + file, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, s.options.Sites.Origin+target.String(), http.StatusTemporaryRedirect)
		return nil
	}
}

// serveFile reads the network's state, so a file is there as soon as its call has been answered.
func (s *surface) serveFile(w http.ResponseWriter, r *http.Request, name string) error {
	if name == "" || strings.HasSuffix(name, "/") {
		name += indexFile
	}
	if !abi.IsSitePath(name) {
		return errNoFile
	}
	state := s.network.Snapshot()
	defer state.Discard()
	file, err := repo.FileAt(state, name)
	if err != nil {
		return err
	} else if file == nil {
		return redirectToDirectory(w, r, state, name)
	}
	contentType := cmp.Or(contentTypes[strings.ToLower(path.Ext(name))], "application/octet-stream")
	if isDocument(contentType) && confineDocument(w, r) {
		return nil
	}
	w.Header().Set("Content-Type", contentType)
	serveContent(w, r, name, file.Hash.String(), file.Content)
	return nil
}

// redirectToDirectory adds the final slash that a page's relative links need.
func redirectToDirectory(w http.ResponseWriter, r *http.Request, state store.Reader, name string) error {
	index, err := repo.FileAt(state, name+"/"+indexFile)
	if index == nil {
		return cmp.Or[error](err, errNoFile)
	}
	http.Redirect(w, r, (&url.URL{Path: r.URL.Path + "/", RawQuery: r.URL.RawQuery}).String(), http.StatusTemporaryRedirect)
	return nil
}

// serveRepository is git's "dumb" protocol, which only fetches files.
func (s *surface) serveRepository(w http.ResponseWriter, r *http.Request, name string) error {
	files := os.DirFS(s.network.Mirror.Dir)
	if name != "HEAD" && name != "info/refs" && !strings.HasPrefix(name, "objects/") {
		return errNoFile
	} else if info, err := fs.Stat(files, name); err != nil || info.IsDir() {
		return errNoFile
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Cache-Control", "no-store")
	http.ServeFileFS(w, r, files, name)
	return nil
}
