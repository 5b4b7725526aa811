package engine

import (
	"strconv"

	"github.com/skephost/skep/host/internal/ledger"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type getter interface {
	Get(key string) ([]byte, error)
}

func accessOf(state getter, wallet string) (abi.Access, error) {
	stored, err := state.Get(store.AreaAccess + wallet)
	if stored == nil {
		return abi.AccessNone, err
	}
	return abi.Access(stored), err
}

func isPaused(state getter) (bool, error) {
	stored, err := state.Get(store.KeyPaused)
	return string(stored) == "true", err
}

// checkAccess fails unless the wallet's tokens are accepted.
func checkAccess(state getter, wallet string) error {
	switch access, err := accessOf(state, wallet); {
	case err != nil || access == abi.AccessGranted:
		return err
	case access == abi.AccessSuspended:
		return ErrSuspended
	}
	return ErrNoAccess
}

// admit is the writer's own gate. The gateway has looked too, but a pause or a
// suspension may have been queued just ahead of the call.
func admit(state getter, call *Call) error {
	if call.Role == abi.RoleOperator {
		return nil
	}
	if call.Role == abi.RoleSignIn {
		access, err := accessOf(state, call.Caller)
		if access == abi.AccessSuspended {
			return ErrSuspended
		}
		return err
	}
	if paused, err := isPaused(state); err != nil {
		return err
	} else if paused {
		return ErrPaused
	}
	if call.Role == abi.RoleWallet {
		return checkAccess(state, call.Caller)
	}
	return nil
}

func (a *attempt) accessSet(wallet, access []byte) ([]byte, error) {
	switch abi.Access(access) {
	case abi.AccessNone, abi.AccessGranted, abi.AccessSuspended:
	default:
		return nil, misuse("%s: %.20q is no kind of access", abi.FuncAccessSet, access)
	}
	if !ledger.IsWallet(string(wallet)) {
		return nil, misuse("%s: %.50q is not a lower-case address", abi.FuncAccessSet, wallet)
	}
	a.batch.Put(store.AreaAccess+string(wallet), []byte(string(access)))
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
	a.batch.Put(store.KeyPaused, strconv.AppendBool(nil, string(paused) == "true"))
	return nil, nil
}
