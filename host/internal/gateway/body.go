package gateway

import (
	"bytes"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/skephost/skep/host/internal/jsontree"
)

const (
	maxBodyBytes = 1 << 20
	// Many clients read no reply until they have sent all. So much of a body that
	// is too large is thrown away first, or they would see only a broken connection.
	maxDiscardedBytes = 32 << 20
)

func readBody(r *http.Request) ([]byte, error) {
	if r.ContentLength > maxDiscardedBytes {
		return nil, errTooLarge
	}
	// A declared length is believed only so far, as it costs its sender nothing.
	body := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), 16<<10)+bytes.MinRead))
	if _, err := body.ReadFrom(io.LimitReader(r.Body, maxBodyBytes+1)); err != nil {
		return nil, refuse(http.StatusBadRequest, "bad_json", "the body could not be read to its end")
	}
	if body.Len() > maxBodyBytes {
		_, _ = io.CopyN(io.Discard, r.Body, maxDiscardedBytes) // it is refused however this ends
		return nil, errTooLarge
	}
	return body.Bytes(), nil
}

// readVerbatim makes an object whose one field is the body. As in a browser, what is not UTF-8 becomes U+FFFD.
func readVerbatim(r *http.Request, field string) (jsontree.Object, error) {
	body, err := readBody(r)
	return jsontree.Object{field: strings.ToValidUTF8(string(body), "\uFFFD")}, err
}

// readObject reads a request's JSON object. No body at all is an empty one.
func readObject(r *http.Request) (jsontree.Object, error) {
	body, err := readBody(r)
	if err != nil || len(body) == 0 {
		return jsontree.Object{}, err
	}
	object, err := jsontree.ParseObject(body)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "bad_json", "the body: "+err.Error())
	}
	return object, nil
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	header := w.Header()
	header.Set("Content-Type", "application/json; charset=utf-8")
	header.Set("Content-Length", strconv.Itoa(len(body)))
	header.Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body) // a client that has left cannot be told
}
