package gateway

import (
	"encoding/json"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// hostAPI is what the host itself says of its networks, under /_skep.
func (g *Gateway) hostAPI() chi.Router {
	router, first := chi.NewRouter(), g.surfaces[0]
	first.refuseUnknown(router)
	router.Get("/networks", first.report(abi.RolePublic, g.listNetworks))
	router.Get("/health", func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, http.StatusOK, []byte(`{"ok":true}`)) })
	router.Get("/ready", g.ready)
	router.Get("/metrics", first.handle(abi.RoleOperator, g.metrics.serve))
	router.Get("/backup", first.handle(abi.RoleOperator, g.backup))
	for _, s := range g.surfaces {
		path := "/networks/" + s.name
		router.Get(path+"/manifest", s.report(abi.RolePublic, func(*http.Request) (any, error) { return s.current().manifest, nil }))
		router.Get(path+"/bundle", s.handle(abi.RolePublic, s.serveBundle))
		router.Get(path+"/bundles/{digest}", s.handle(abi.RolePublic, s.serveBundle))
		router.Get(path+"/changes", s.report(abi.RolePublic, s.listChanges))
		router.Post(path+"/changes", s.report(abi.RoleOperator, s.submit))
		router.Post(path+"/changes/cancel", s.report(abi.RolePublic, s.cancel))
		router.Post(path+"/pause", s.report(abi.RoleOperator, s.setPaused(true)))
		router.Post(path+"/resume", s.report(abi.RoleOperator, s.setPaused(false)))
		router.Get(path+"/checkpoint", s.report(abi.RolePublic, s.checkpoint))
		router.Get(path+"/export", s.handle(abi.RoleOperator, s.export))
		router.Get(path+"/status", s.report(abi.RoleOperator, s.serveStatus))
		router.Get(path+"/balances/{asset}/{account}", s.report(abi.RoleOperator, s.balance))
		router.Get(path+"/reconcile", s.report(abi.RoleOperator, s.reconcile))
		router.Post(path+"/reconcile", s.report(abi.RoleOperator, s.reconcile))
		router.Post(path+"/timers/retry", s.report(abi.RoleOperator, s.retryTimers))
	}
	return router
}

func (s *surface) report(access abi.Role, answer func(*http.Request) (any, error)) http.HandlerFunc {
	return s.handle(access, func(w http.ResponseWriter, r *http.Request, _ caller) error {
		value, err := answer(r)
		if err != nil {
			return err
		}
		body, err := json.Marshal(value)
		if err == nil {
			writeJSON(w, http.StatusOK, body)
		}
		return err
	})
}

// ready is under no limit, so that a flood cannot have the host taken for a dead one. A pause is meant, and so no fault.
func (g *Gateway) ready(w http.ResponseWriter, _ *http.Request) {
	for _, s := range g.surfaces {
		if s.network.Halted() {
			writeRefusal(w, refuse(http.StatusServiceUnavailable, "halted", s.name+" has stopped writing; the log says why"))
			return
		}
	}
	writeJSON(w, http.StatusOK, []byte(`{"ok":true}`))
}

func (g *Gateway) listNetworks(*http.Request) (any, error) {
	type listing struct {
		Name    string `json:"name"`
		Version string `json:"version"`
		Bundle  string `json:"bundle"`
		URL     string `json:"url"`
	}
	var networks []listing
	for _, s := range g.surfaces {
		program := s.network.Program()
		networks = append(networks, listing{s.name, program.Manifest.Version, program.Version.Bundle, g.URL(s.network.Network)})
	}
	return map[string]any{"networks": networks}, nil
}

func (s *surface) balance(r *http.Request) (any, error) {
	asset := chi.URLParam(r, "asset")
	if _, listed := s.network.Program().Charter.Assets[asset]; !listed {
		return nil, refuse(http.StatusNotFound, "not_found", "asset: the charter lists none of this name")
	}
	state := s.network.Snapshot()
	defer state.Discard()
	account, balances := ledger.Account(chi.URLParam(r, "account")), map[string]string{}
	parts := map[string]string{"balance": account}
	if ledger.IsWallet(account) {
		parts["reserved"], parts["settled"], parts["collected"] = ledger.Reserved(account), ledger.Settled(account), ledger.Collected(account)
	}
	for part, account := range parts {
		balance, err := ledger.Balance(state, asset, account)
		if err != nil {
			return nil, err
		}
		if part == "collected" {
			balance.Neg(balance)
		}
		balances[part] = balance.String()
	}
	return balances, nil
}

func (s *surface) retryTimers(r *http.Request) (any, error) {
	done, err := s.network.RetryFailedTimers(r.Context())
	return map[string]int{"done": done}, err
}
