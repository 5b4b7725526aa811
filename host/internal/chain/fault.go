package chain

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"syscall"

	"github.com/ethereum/go-ethereum/rpc"
)

// fault is a failed request, in this package's own words. It does not keep its
// cause: Go's network errors quote the URL, and providers' messages echo API keys.
type fault struct {
	method  string
	what    string
	passing bool // worth another attempt
}

func (f *fault) Error() string { return f.method + ": " + f.what }

func malformed(method string) *fault { return &fault{method, "malformed reply", false} }

func mayPass(err error) bool {
	var f *fault
	return errors.As(err, &f) && f.passing
}

// describe turns an error of the rpc client into a fault.
func describe(method string, err error) *fault {
	var (
		status  rpc.HTTPError
		refusal rpc.Error
		network net.Error
	)
	switch {
	case errors.As(err, &status):
		code := status.StatusCode
		passing := code == http.StatusRequestTimeout || code == http.StatusTooManyRequests || code >= 500
		return &fault{method, fmt.Sprintf("HTTP %d %s", code, http.StatusText(code)), passing}
	case errors.As(err, &refusal):
		// Providers give rate limits and lag all sorts of codes. Only these blame the request.
		code := refusal.ErrorCode()
		lasting := code == -32700 || code == -32600 || code == -32601 || code == -32602
		return &fault{method, fmt.Sprintf("JSON-RPC error %d", code), !lasting}
	case errors.As(err, new(*http.MaxBytesError)):
		return &fault{method, fmt.Sprintf("reply larger than %d MiB", maxReplySize>>20), false}
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return &fault{method, "TLS certificate not trusted", false}
	case errors.As(err, new(*net.DNSError)):
		return &fault{method, "host name not resolved", true}
	case errors.Is(err, syscall.ECONNREFUSED):
		return &fault{method, "connection refused", true}
	case errors.Is(err, context.Canceled):
		return &fault{method, "cancelled", false}
	case errors.As(err, &network) && network.Timeout():
		return &fault{method, "timed out", true}
	case errors.Is(err, rpc.ErrNoResult), errors.Is(err, errNotHex),
		errors.As(err, new(*json.SyntaxError)), errors.As(err, new(*json.UnmarshalTypeError)):
		return malformed(method)
	}
	return &fault{method, "connection failed", true}
}

// wrongChain is the error of a node that is on another chain than its config says.
type wrongChain struct{ on, want uint64 }

func (w *wrongChain) Error() string {
	on := "chain " + decimal(w.on)
	if known, ok := Lookup(decimal(w.on)); ok {
		on += " (" + known.Name + ")"
	}
	if isDevelopmentID(w.on) {
		on += fmt.Sprintf(" (to have it stand in, give the chain id: %d in the config)", w.on)
	}
	return fmt.Sprintf("the node is on %s, not on chain %d", on, w.want)
}
