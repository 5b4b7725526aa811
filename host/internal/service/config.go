package service

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/skephost/skep/host/internal/loopback"
	"github.com/skephost/skep/host/internal/policy"
)

const defaultPerSecond = 50

// Config is what one machine knows of a service. schemas/config.cue describes each field.
type Config struct {
	URL       string            `json:"url,omitempty"`
	Headers   map[string]Header `json:"headers,omitempty"`
	PerSecond float64           `json:"perSecond,omitempty"`
}

// Header is one that holds a credential.
type Header struct {
	Env    string `json:"env"`
	Prefix string `json:"prefix,omitempty"`
}

// access is a [Config] with its credentials read.
type access struct {
	Config
	header      http.Header
	credentials []string
}

var ownHeaders = []string{"Accept-Encoding", "Content-Length", "Content-Type", "Host", idempotencyHeader}

func (c Config) read() (access, error) {
	a := access{Config: c, header: http.Header{}}
	for name, header := range c.Headers {
		credential := strings.TrimSpace(os.Getenv(header.Env))
		switch {
		case !httpguts.ValidHeaderFieldName(name) || slices.Contains(ownHeaders, http.CanonicalHeaderKey(name)):
			return a, errors.New("headers: one has a name that is no header's, or that of one which the host sets")
		case credential == "" || !httpguts.ValidHeaderFieldValue(header.Prefix+credential): // env is not quoted, in case it is the credential itself
			return a, fmt.Errorf("headers.%s.env: must name an environment variable that holds the credential, on one line", name)
		}
		a.header.Set(name, header.Prefix+credential)
		a.credentials = append(a.credentials, credential)
	}
	if c.URL == "" {
		return a, nil
	}
	_, err := a.base("")
	return a, err
}

// ErrNoURL is how a service stands that the operator has not asked for.
var ErrNoURL = errors.New("url: neither the charter nor the config gives one")

// base returns the service's URL, given the one that the charter insists on, if any.
func (a access) base(pinned string) (*url.URL, error) {
	switch {
	case pinned == "" && a.URL == "":
		return nil, ErrNoURL
	case pinned == "":
		pinned = a.URL
	case a.URL != "" && !policy.SameURL(a.URL, pinned):
		return nil, fmt.Errorf("url: the charter says that it is %s, and the config names another", pinned)
	}
	base, err := policy.ParseServiceURL(pinned)
	if err == nil && base.Scheme == "http" && len(a.credentials) > 0 && !loopback.Is(base.Hostname()) {
		return nil, errors.New("url: plain http would show its credentials to others; use https")
	}
	return base, err
}
