package engine

import (
	"slices"
	"strconv"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type getter interface {
	Get(key string) ([]byte, error)
}

// Grant is what a wallet may do now.
type Grant abi.Grant

var grantCodec = wire.For[Grant]()

func parseGrant(stored []byte) (grant Grant, err error) {
	if stored == nil {
		return Grant{Access: abi.AccessNone}, nil
	}
	err = grantCodec.Decode(stored, &grant)
	return grant, err
}

func grantOf(state getter, wallet string) (Grant, error) {
	stored, err := state.Get(store.AreaAccess + wallet)
	if err != nil {
		return Grant{}, err
	}
	return parseGrant(stored)
}

// Check fails unless the wallet's tokens are accepted and have the scope, if one is named.
func (g Grant) Check(scope string) error {
	switch {
	case g.Access == abi.AccessSuspended:
		return ErrSuspended
	case g.Access != abi.AccessGranted:
		return ErrNoAccess
	case scope != "" && g.Scopes != nil && !slices.Contains(g.Scopes, scope):
		return &abi.Refusal{Code: "forbidden", Status: 403, Message: "this wallet lacks the scope " + scope}
	}
	return nil
}

func isPaused(state getter) (bool, error) {
	stored, err := state.Get(store.KeyPaused)
	return string(stored) == "true", err
}

// admit is the writer's own gate. The gateway has looked too, but a pause or a
// suspension may have been queued just ahead of the call.
func admit(state getter, call *Call) error {
	if call.Role == abi.RoleOperator || call.Role == abi.RoleMigration {
		return nil
	}
	if call.Role == abi.RoleSignIn {
		grant, err := grantOf(state, call.Caller)
		if grant.Access == abi.AccessSuspended {
			return ErrSuspended
		}
		return err
	}
	if paused, err := isPaused(state); err != nil {
		return err
	} else if paused {
		return ErrPaused
	}
	if call.Role != abi.RoleWallet {
		return nil
	}
	grant, err := grantOf(state, call.Caller)
	if err != nil {
		return err
	}
	return grant.Check(call.Scope)
}

func (a *attempt) accessSet(wallet, text []byte) ([]byte, error) {
	grant, err := argument[Grant](abi.FuncAccessSet, text)
	if err != nil {
		return nil, err
	}
	signIn := a.program.Manifest.SignIn
	undeclared := func(scope string) bool { return signIn == nil || !slices.Contains(signIn.Scopes, scope) }
	switch {
	case !ledger.IsWallet(string(wallet)):
		return nil, misuse("%s: %.50q is not a lower-case address", abi.FuncAccessSet, wallet)
	case !slices.Contains([]abi.Access{abi.AccessNone, abi.AccessGranted, abi.AccessSuspended}, grant.Access):
		return nil, misuse("%s: %.20q is no kind of access", abi.FuncAccessSet, grant.Access)
	case grant.Scopes != nil && len(grant.Scopes) == 0, slices.ContainsFunc(grant.Scopes, undeclared):
		return nil, misuse("%s: scopes, if given, must be one or more of the manifest's", abi.FuncAccessSet)
	}
	a.batch.Put(store.AreaAccess+string(wallet), grantCodec.Append(nil, grant))
	return nil, nil
}

func (a *attempt) pauseGet(_, _ []byte) ([]byte, error) {
	paused, err := isPaused(a.state)
	return strconv.AppendBool(nil, paused), err
}

func (a *attempt) pauseSet(paused, _ []byte) ([]byte, error) {
	if a.header.Role != abi.RoleOperator {
		return nil, misuse("%s: only an operator's call may pause or resume", abi.FuncPauseSet)
	}
	pause{string(paused) == "true"}.write(a.batch)
	return nil, nil
}

// SetPaused needs nothing of the protocol, and does not wait for a migration.
func (n *Network) SetPaused(paused bool) error { return n.commit(RoleHost, pause{paused}) }

type pause struct {
	Paused bool `json:"paused"`
}

func (p pause) write(w store.Writer) { w.Put(store.KeyPaused, strconv.AppendBool(nil, p.Paused)) }

func (p pause) apply(w *writer, _ int64) error {
	p.write(w.batch)
	return nil
}
