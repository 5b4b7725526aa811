package gateway

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-chi/chi/v5"
	"golang.org/x/sync/semaphore"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/chain"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// surface is one network as the outside sees it. Surfaces share no limits, tokens or streams.
type surface struct {
	*Gateway
	network   Served
	name      string
	base      string
	auth      *auth.Authenticator
	mcp       *mcpSurface
	wallets   *chain.Wallets // nil if only keys may sign
	limiters  limiters
	streams   *streams
	downloads *semaphore.Weighted

	feed        *feed
	subscribers *semaphore.Weighted

	edition    atomic.Pointer[edition]
	publishing sync.Mutex
}

func newSurface(g *Gateway, network Served, base string) *surface {
	s := &surface{
		Gateway: g, network: network, name: network.Program().Manifest.Name, base: base,
		limiters: newLimiters(g.options.Limits), streams: newStreams(), downloads: semaphore.NewWeighted(maxDownloads),
		feed: newFeed(), subscribers: semaphore.NewWeighted(maxSubscribers),
	}
	s.wallets = g.options.SmartWallets[s.name]
	s.auth = auth.New(auth.Terms{Audience: s.url() + "/mcp", SmartWallets: s.wallets}, g.options.Now)
	s.mcp = newMCP(s)
	s.edition.Store(new(edition))
	network.OnAccessLost(s.streams.closeSoon)
	network.OnEvents(s.feed.publish)
	network.OnSwitch(func() { s.current() }) // for the clients that are only listening
	s.current()
	return s
}

func (s *surface) url() string { return s.options.Origin + s.base }

func (s *surface) refuseUnknown(router chi.Router) {
	unknown := s.handle(abi.RolePublic, func(http.ResponseWriter, *http.Request, caller) error { return errNoRoute })
	router.NotFound(unknown)
	router.MethodNotAllowed(unknown)
}

// caller is who a request comes from.
type caller struct {
	role abi.Role
	auth.Identity
	grant   engine.Grant
	address string // by which it is limited; the operator has none
}

type handler func(http.ResponseWriter, *http.Request, caller) error

// handle is the one gate: nothing is served but to a caller who is within the limits and has the access asked for.
func (s *surface) handle(access abi.Role, serve handler) http.HandlerFunc {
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

func (s *surface) admit(r *http.Request, access abi.Role) (caller, error) {
	if access == abi.RoleWallet {
		return s.admitWallet(r)
	}
	address := s.clientAddress(r)
	// The operator is under no rate, so that a flood cannot keep the pause out.
	if isOperator, err := s.isOperator(r, address); isOperator || err != nil {
		return caller{role: access}, err
	}
	if err := s.limiters.address.take(address); err != nil {
		return caller{}, err
	}
	if access != abi.RolePublic {
		return caller{}, errNoAdminKey
	}
	return caller{role: abi.RolePublic, address: address}, nil
}

func (s *surface) isOperator(r *http.Request, address string) (bool, error) {
	if key := r.Header.Get("X-Admin-Key"); key != "" {
		return s.admin.matches(key, address)
	}
	return false, nil
}

func (s *surface) admitWallet(r *http.Request) (caller, error) {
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
	return caller{abi.RoleWallet, identity, grant, address}, grant.Check("")
}

func bearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
