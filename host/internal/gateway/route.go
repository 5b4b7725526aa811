package gateway

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/engine"
	"github.com/skephost/skep/host/internal/jsontree"
)

// route serves one of the bundle's HTTP routes.
func (s *surface) route(name string, endpoint bundle.Endpoint) http.HandlerFunc {
	serve := s.handle(endpoint.Access, func(w http.ResponseWriter, r *http.Request, who caller) error {
		input, err := routeInput(r, &endpoint)
		if err != nil {
			return err
		}
		reply, err := s.inCurrent(func(e *edition) (engine.Reply, error) {
			now, exists := e.manifest.Routes[name]
			if !exists {
				return engine.Reply{}, errNoRoute
			}
			return s.call(r.Context(), e, &now, who, input, r.Header.Get("Idempotency-Key"))
		})
		if err != nil {
			return err
		}
		if reply.Meta.NextCursor != "" {
			w.Header().Set("X-Next-Cursor", reply.Meta.NextCursor)
		}
		writeJSON(w, cmp.Or(reply.Meta.Status, http.StatusOK), reply.Body)
		return nil
	})
	if !endpoint.CORS {
		return serve
	}
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		serve(w, r)
	}
}

// routeInput makes one object of the path's parameters and the query of a GET, or the body of anything else.
func routeInput(r *http.Request, endpoint *bundle.Endpoint) (input jsontree.Object, err error) {
	shape := endpoint.Input
	switch {
	case r.Method == http.MethodGet:
		input = jsontree.Object{}
		for name, values := range r.URL.Query() {
			input[name] = fromURL(shape, name, values[len(values)-1])
		}
	case endpoint.Verbatim != "":
		input, err = readVerbatim(r, endpoint.Verbatim)
	default:
		input, err = readObject(r)
	}
	if err != nil {
		return nil, err
	}
	parameters := chi.RouteContext(r.Context()).URLParams
	for i, name := range parameters.Keys {
		value := parameters.Values[i]
		if r.URL.RawPath != "" { // chi has then matched the path as it was sent
			value, _ = url.PathUnescape(value)
		}
		if name != "*" {
			input[name] = fromURL(shape, name, value)
		}
	}
	return input, nil
}

// fromURL gives a URL's text the type that the schema wants, if it can be read as one.
func fromURL(shape *bundle.Schema, name, text string) any {
	if shape == nil {
		return text
	}
	switch shape.PropertyType(name) {
	case "integer", "number", "boolean":
		switch value, _ := jsontree.Parse([]byte(text)); value.(type) {
		case json.Number, bool:
			return value
		}
	}
	return text
}
