package gateway

import (
	"errors"
	"net/http"
	"strconv"

	"github.com/skephost/skep/host/internal/jsontree"
	"github.com/skephost/skep/sdk-wasm/abi"
)

func refuse(status int, code, message string) *abi.Refusal {
	return &abi.Refusal{Status: status, Code: code, Message: message}
}

const codeInvalidInput = "invalid_input"

func invalidInput(message string) *abi.Refusal {
	return refuse(http.StatusBadRequest, codeInvalidInput, message)
}

var (
	errNoRoute    = refuse(http.StatusNotFound, "not_found", "there is no such route, or none for this method")
	errNoAdminKey = refuse(http.StatusUnauthorized, "unauthorized", "X-Admin-Key: is missing or wrong")
	errNoToken    = refuse(http.StatusUnauthorized, "unauthorized", "Authorization: needs \"Bearer\" and a token; sign in at /auth/challenge and /auth/verify")
	errTooLarge   = refuse(http.StatusRequestEntityTooLarge, "too_large", "the body is larger than 1 MiB")
	errInternal   = refuse(http.StatusInternalServerError, "internal", "the host failed on this request; the operator's log has the cause")
)

// refusalFor is the only way from an error to a caller, so that no cause of the host's own gets out.
func (g *Gateway) refusalFor(err error) *abi.Refusal {
	if refusal, ok := errors.AsType[*abi.Refusal](err); ok {
		return refusal
	}
	g.options.Log.Error("a request failed", "error", err)
	return errInternal
}

// refusalBody is the same over HTTP and MCP.
func refusalBody(refusal *abi.Refusal) []byte {
	body := jsontree.Object{}
	for field, value := range refusal.Details {
		body[field] = value
	}
	body["error"], body["code"] = refusal.Message, refusal.Code
	if refusal.RetryAfter > 0 {
		body["retryAfter"] = refusal.RetryAfter
	}
	return jsontree.Canonical(body)
}

func writeRefusal(w http.ResponseWriter, refusal *abi.Refusal) {
	if refusal.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.FormatInt(refusal.RetryAfter, 10))
	}
	if refusal.Status == http.StatusUnauthorized && refusal != errNoAdminKey {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	writeJSON(w, refusal.Status, refusalBody(refusal))
}
