// Package remote is the other side of a running host's API, with its replies laid out for a terminal.
package remote

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/bundle"
)

// Network is one network of a running host or, with no name, the host itself. What is public needs no admin key.
type Network struct{ Host, Name, AdminKey string }

var client = &http.Client{
	// The admin key would follow a redirect anywhere.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// do sends a body, unless it is nil, and reads the reply as JSON.
func (n Network) do(ctx context.Context, method, path string, body, reply any) (err error) {
	var text []byte
	if body != nil {
		if text, err = json.Marshal(body); err != nil {
			return err
		}
	}
	if text, err = n.exchange(ctx, method, path, text); err != nil {
		return err
	}
	return json.Unmarshal(text, reply)
}

func (n Network) exchange(ctx context.Context, method, path string, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	reply, err := n.open(ctx, method, path, body)
	if err != nil {
		return nil, err
	}
	defer reply.Close()
	return bundle.Read(reply, "the host's reply")
}

// open returns the body of a yes.
func (n Network) open(ctx context.Context, method, path string, body []byte) (io.ReadCloser, error) {
	if !strings.HasPrefix(n.Host, "http://") && !strings.HasPrefix(n.Host, "https://") {
		return nil, fmt.Errorf("--host takes a URL, as in http://%s", n.Host)
	}
	if n.Name != "" {
		path = "/networks/" + url.PathEscape(n.Name) + path
	}
	address := strings.TrimSuffix(n.Host, "/") + "/_skep" + path
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if n.AdminKey != "" {
		request.Header.Set("X-Admin-Key", n.AdminKey)
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%w; is skep serving there? --host names another address", err)
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()
	var refusal struct{ Error, Code string }
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&refusal) // then the status has to do
	switch refusal.Code {
	case "not_found":
		return nil, fmt.Errorf("%s serves no network named %s", n.Host, n.Name)
	case "unauthorized":
		return nil, fmt.Errorf("%s has another admin key; set SKEP_ADMIN_KEY, or name its directory with --data", n.Host)
	}
	return nil, errors.New(cmp.Or(refusal.Error, response.Status))
}

// SetPaused stops or resumes the network at once.
func (n Network) SetPaused(ctx context.Context, paused bool) error {
	path := "/resume"
	if paused {
		path = "/pause"
	}
	_, err := n.exchange(ctx, http.MethodPost, path, nil)
	return err
}
