// Package connect is a network's client on an agent's side. It holds the key, so that the model need not.
//
// It signs no text that the host sends. It builds the login statement and the tools' messages itself, from the manifest.
package connect

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Agent is one wallet on one network. It is safe for concurrent use.
type Agent struct {
	url, manifestURL string
	key              *ecdsa.PrivateKey // nil for one that uses only public tools

	mu       sync.Mutex
	manifest *bundle.Manifest
	token    string
	renewAt  time.Time
}

// Dial finds the network that is served at a URL, with or without its "/mcp".
func Dial(ctx context.Context, address string, key *ecdsa.PrivateKey) (*Agent, error) {
	a := &Agent{url: strings.TrimSuffix(strings.TrimSuffix(address, "/"), "/mcp"), key: key}
	parsed, err := url.Parse(a.url)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, errors.New("the network's address is a URL, as in http://127.0.0.1:8920")
	}
	var listing struct{ Networks []struct{ Name, URL string } }
	networks := parsed.Scheme + "://" + parsed.Host + "/_skep/networks"
	if err := exchange(ctx, networks, nil, "", &listing); err != nil {
		return nil, fmt.Errorf("%w; is skep serving there?", err)
	}
	var served []string
	for _, network := range listing.Networks {
		if served = append(served, network.URL); strings.EqualFold(network.URL, a.url) {
			a.url, a.manifestURL = network.URL, networks+"/"+url.PathEscape(network.Name)+"/manifest"
			return a, a.refresh(ctx)
		}
	}
	return nil, fmt.Errorf("a sign-in is bound to its network's exact URL, and that host's are %q", served)
}

func (a *Agent) refresh(ctx context.Context) error {
	manifest := new(bundle.Manifest)
	if err := exchange(ctx, a.manifestURL, nil, "", manifest); err != nil {
		return err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	a.manifest = manifest
	return nil
}

func (a *Agent) current() *bundle.Manifest {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.manifest
}

const maxReplyBytes = 32 << 20

var client = &http.Client{
	Timeout:       2 * time.Minute,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // the token would follow
}

// refusal is a no from the host's HTTP layer, in its own words.
type refusal struct {
	abi.Refusal
	body string
}

func (r *refusal) Error() string { return r.body }

// exchange posts a body, or gets if there is none, and reads the reply as JSON.
func exchange(ctx context.Context, address string, body []byte, token string, reply any) error {
	method := http.MethodPost
	if body == nil {
		method = http.MethodGet
	}
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "Mcp-Protocol-Version": {protocolVersion}}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes))
	if refused := (&refusal{body: string(text)}); err == nil && response.StatusCode != http.StatusOK {
		if json.Unmarshal(text, &refused.Refusal) != nil || refused.Code == "" {
			return fmt.Errorf("%s answered %s", address, response.Status)
		}
		return refused
	}
	return errors.Join(err, json.Unmarshal(text, reply))
}
