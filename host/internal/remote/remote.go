// Package remote is the operator's side of a running host's API, with its replies laid out for a terminal.
package remote

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// Network is one network of a running host.
type Network struct{ Host, Name, AdminKey string }

var client = &http.Client{
	Timeout: 2 * time.Minute,
	// The admin key would follow a redirect anywhere.
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

func (n Network) do(ctx context.Context, method, path string, reply any) error {
	if !strings.HasPrefix(n.Host, "http://") && !strings.HasPrefix(n.Host, "https://") {
		return fmt.Errorf("--host takes a URL, as in http://%s", n.Host)
	}
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(n.Host, "/")+"/_skep/networks/"+url.PathEscape(n.Name)+path, nil)
	if err != nil {
		return err
	}
	request.Header.Set("X-Admin-Key", n.AdminKey)
	response, err := client.Do(request)
	if err != nil {
		return fmt.Errorf("%w; is skep serving there? --host names another address", err)
	}
	defer response.Body.Close()
	switch body := json.NewDecoder(response.Body); response.StatusCode {
	case http.StatusOK:
		return body.Decode(reply)
	case http.StatusNotFound:
		return fmt.Errorf("%s serves no network named %s", n.Host, n.Name)
	case http.StatusUnauthorized:
		return fmt.Errorf("%s has another admin key; set SKEP_ADMIN_KEY, or name its directory with --data", n.Host)
	default:
		var refusal struct{ Error string }
		_ = body.Decode(&refusal) // then the status has to do
		return fmt.Errorf("%s", cmp.Or(refusal.Error, response.Status))
	}
}
