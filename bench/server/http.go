package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"time"
)

const (
	anyLoopbackPort = "127.0.0.1:0"
	patience        = time.Minute // for anything that should take a moment
)

type object = map[string]any

// client has connections of its own, as an agent on another machine would. It uses no proxy.
type client struct {
	origin string
	header http.Header
	http   http.Client
}

func newClient(origin string) *client {
	return &client{
		origin: origin,
		header: http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}},
		http:   http.Client{Transport: &http.Transport{ResponseHeaderTimeout: patience}},
	}
}

// open returns a successful response with its body unread.
func (c *client) open(method, path string, body []byte) (*http.Response, error) {
	request, err := http.NewRequest(method, c.origin+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, c.header)
	response, err := c.http.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer response.Body.Close()
		text, _ := io.ReadAll(response.Body)
		return nil, fmt.Errorf("%s %s: %s: %.300s", method, path, response.Status, text)
	}
	return response, nil
}

func (c *client) do(method, path string, body []byte) ([]byte, http.Header, error) {
	response, err := c.open(method, path, body)
	if err != nil {
		return nil, nil, err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	return text, response.Header, err
}

// fetch decodes a route's reply.
func (c *client) fetch(method, path string, body []byte, reply any) error {
	text, _, err := c.do(method, path, body)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, reply)
}
