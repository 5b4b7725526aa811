package gateway

import (
	"errors"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// site is one network as the outside sees it. Sites share no limits, tokens or streams.
type site struct {
	*Gateway
	network  Served
	manifest *bundle.Manifest
	base     string
	router   chi.Router
	auth     *auth.Authenticator // nil if the bundle has no sign-in
	wallets  *chain.Wallets      // nil if only keys may sign
	limiters limiters
	streams  *streams
}

func newSite(g *Gateway, network Served, base string) *site {
	s := &site{
		Gateway: g, network: network, manifest: network.Program().Manifest, base: base,
		router: chi.NewRouter(), limiters: newLimiters(g.options.Limits), streams: newStreams(),
	}
	s.wallets = g.options.SmartWallets[s.manifest.Name]
	s.refuseUnknown(s.router)
	for path, content := range network.Program().Pages {
		s.router.Get(path, s.handle(abi.RolePublic, page(s.manifest.Pages[path], content)))
	}
	for name, endpoint := range s.manifest.Routes {
		method, path, _ := strings.Cut(name, " ")
		s.router.Method(method, path, s.route(endpoint))
	}
	if signIn := s.manifest.SignIn; signIn != nil {
		s.auth = auth.New(auth.Terms{
			Statement: signIn.Statement, Audience: g.options.Origin + base + "/mcp", Lifetime: signIn.LifetimeSeconds, SmartWallets: s.wallets,
		}, g.options.Now)
		s.router.Post("/auth/challenge", s.handle(abi.RolePublic, s.challenge))
		s.router.Post("/auth/verify", s.handle(abi.RolePublic, s.verify))
	}
	if len(s.manifest.Tools) > 0 {
		newMCP(s).mount()
	}
	network.OnAccessLost(s.streams.closeSoon)
	return s
}

func (s *site) refuseUnknown(router chi.Router) {
	unknown := s.handle(abi.RolePublic, func(http.ResponseWriter, *http.Request, caller) error { return errNoRoute })
	router.NotFound(unknown)
	router.MethodNotAllowed(unknown)
}

// caller is who a request comes from.
type caller struct {
	role abi.Role
	auth.Identity
	grant engine.Grant
}

type handler func(http.ResponseWriter, *http.Request, caller) error

// handle is the one gate: nothing is served but to a caller who is within the limits and has the access asked for.
func (s *site) handle(access abi.Role, serve handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		who, err := s.admit(r, access)
		if err == nil {
			err = serve(w, r, who)
		}
		if err != nil {
			writeRefusal(w, s.refusalFor(err))
		}
	}
}

func (s *site) admit(r *http.Request, access abi.Role) (caller, error) {
	if access == abi.RoleWallet {
		return s.admitWallet(r)
	}
	address := s.clientAddress(r)
	// The operator is under no rate, so that a flood cannot keep the pause out.
	if key := r.Header.Get("X-Admin-Key"); key != "" {
		if isOperator, err := s.admin.matches(key, address); isOperator || err != nil {
			return caller{role: access}, err
		}
	}
	if err := s.limiters.address.take(address); err != nil {
		return caller{}, err
	}
	if access != abi.RolePublic {
		return caller{}, errNoAdminKey
	}
	return caller{role: abi.RolePublic}, nil
}

func (s *site) admitWallet(r *http.Request) (caller, error) {
	address, token := s.clientAddress(r), bearerToken(r)
	identity, known := s.auth.Known(token)
	if !known {
		// Checking a signature is dear, so a stranger pays for it first.
		err := s.limiters.address.take(address)
		if err != nil {
			return caller{}, err
		}
		if token == "" {
			return caller{}, errNoToken
		}
		if identity, err = s.auth.Authenticate(r.Context(), token); errors.Is(err, auth.ErrUnavailable) {
			return caller{}, errWalletUnasked
		} else if err != nil {
			return caller{}, refuse(http.StatusUnauthorized, "unauthorized", err.Error())
		}
	}
	if err := s.limiters.wallet.take(identity.Wallet); err != nil {
		return caller{}, err
	}
	if err := s.limiters.walletsAtAddress.take(address); err != nil {
		return caller{}, err
	}
	grant, err := s.network.GrantOf(identity.Wallet)
	if err != nil {
		return caller{}, err
	}
	return caller{abi.RoleWallet, identity, grant}, grant.Check("")
}

func bearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
