package gateway

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/describe"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// edition is what a surface serves under one version of its network. Limits, tokens and streams outlive it.
type edition struct {
	version        uint64
	manifest       *bundle.Manifest
	router         chi.Router
	paces          paces
	hasPublicTools bool
	outputSchemas  map[string][]byte // by tool
}

// current returns the edition of the version in force. Whoever first finds it out of date makes the next.
func (s *surface) current() *edition {
	if e := s.edition.Load(); e.version == s.network.Program().Version.Number {
		return e
	}
	s.publishing.Lock()
	defer s.publishing.Unlock()
	program := s.network.Program()
	if e := s.edition.Load(); e.version == program.Version.Number {
		return e
	}
	e := &edition{version: program.Version.Number, manifest: program.Manifest, router: chi.NewRouter(), paces: newPaces(program.Manifest, s.options.Now)}
	s.refuseUnknown(e.router)
	described := describe.Network{Manifest: e.manifest, URL: s.url(), Replies: program.Replies()}
	// The bundle's own take their place.
	e.router.Get("/openapi.json", s.handle(abi.RolePublic, s.page(e.manifest, "openapi.json", described.OpenAPI())))
	e.router.Get("/llms.txt", s.handle(abi.RolePublic, s.page(e.manifest, "llms.txt", described.LLMs())))
	for path, content := range program.Pages {
		e.router.Get(path, s.handle(abi.RolePublic, s.page(e.manifest, e.manifest.Pages[path], content)))
	}
	if events := e.manifest.Events; events != nil {
		e.router.Get(events.Path, s.handle(abi.RolePublic, s.subscribe))
	}
	if site := e.manifest.Site; site != nil {
		redirect := s.handle(abi.RolePublic, s.redirectToSite(site.Path))
		e.router.Handle(site.Path, redirect)
		e.router.Handle(site.Path+"/*", redirect)
	}
	for name, endpoint := range e.manifest.Routes {
		method, path, _ := strings.Cut(name, " ")
		e.router.Method(method, path, s.route(name, endpoint))
	}
	if signIn := e.manifest.SignIn; signIn != nil {
		s.auth.Reword(auth.Wording{Statement: signIn.Statement, Lifetime: signIn.LifetimeSeconds})
		e.router.Post("/auth/challenge", s.handle(abi.RolePublic, s.challenge))
		e.router.Post("/auth/verify", s.handle(abi.RolePublic, s.verify))
	}
	e.outputSchemas = map[string][]byte{}
	for name, tool := range e.manifest.Tools {
		e.outputSchemas[name] = described.OutputSchema(tool)
		e.hasPublicTools = e.hasPublicTools || tool.Access == abi.RolePublic
	}
	if len(e.manifest.Tools) > 0 {
		s.mcp.mount(e.router)
	}
	s.mcp.announce(program, e.outputSchemas)
	s.edition.Store(e)
	return e
}

func (s *surface) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.current().router.ServeHTTP(w, r)
}
