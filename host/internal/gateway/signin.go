package gateway

import (
	"errors"
	"net/http"

	"github.com/skephost/skep/host/internal/auth"
	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

var errWalletUnasked = &abi.Refusal{Status: http.StatusServiceUnavailable, Code: "unavailable", RetryAfter: 5, Message: auth.ErrUnavailable.Error()}

// readStrings returns the named fields of a request's body, each of which must be a string.
func readStrings(r *http.Request, names ...string) (map[string]string, error) {
	body, err := readObject(r)
	if err != nil {
		return nil, err
	}
	fields := map[string]string{}
	for _, name := range names {
		if fields[name], _ = body[name].(string); fields[name] == "" {
			return nil, invalidInput(name + ": is required, as a string")
		}
	}
	return fields, nil
}

func (s *surface) challenge(w http.ResponseWriter, r *http.Request, _ caller) error {
	fields, err := readStrings(r, "address")
	if err != nil {
		return err
	}
	challenge, err := s.auth.Challenge(fields["address"])
	if err != nil {
		return invalidInput(err.Error())
	}
	writeJSON(w, http.StatusOK, wire.Marshal(challenge))
	return nil
}

func (s *surface) verify(w http.ResponseWriter, r *http.Request, _ caller) error {
	fields, err := readStrings(r, "address", "signature", "nonce")
	if err != nil {
		return err
	}
	token, who, err := s.auth.Verify(r.Context(), fields["address"], fields["nonce"], fields["signature"])
	if errors.Is(err, auth.ErrUnknownNonce) {
		return refuse(http.StatusBadRequest, "bad_nonce", err.Error())
	} else if errors.Is(err, auth.ErrUnavailable) {
		return errWalletUnasked
	} else if err != nil {
		return refuse(http.StatusBadRequest, "bad_signature", err.Error())
	}

	// The protocol and the journal learn who signed in, and never the signature, which is the token.
	var signIn *bundle.SignIn
	reply, err := s.inCurrent(func(e *edition) (engine.Reply, error) {
		if signIn = e.manifest.SignIn; signIn == nil {
			return engine.Reply{}, errNoRoute
		}
		return s.network.Do(r.Context(), engine.Call{Handler: signIn.Handler, Role: abi.RoleSignIn, Caller: who.Wallet, Input: []byte("{}"), Version: e.version})
	})
	if errors.Is(err, engine.ErrSuspended) {
		return refuse(http.StatusBadRequest, engine.ErrSuspended.Code, engine.ErrSuspended.Message)
	} else if err != nil {
		return err
	}
	welcome, err := jsontree.ParseObject(reply.Body)
	if err != nil {
		return err
	}
	grant, err := s.network.GrantOf(who.Wallet)
	if err != nil {
		return err
	}
	if grant.Scopes == nil {
		grant.Scopes = signIn.Scopes
	}
	welcome["token"], welcome["scopes"], welcome["expiresAt"] = token, grant.Scopes, who.ExpiresAt
	writeJSON(w, http.StatusOK, jsontree.Canonical(welcome))
	return nil
}
