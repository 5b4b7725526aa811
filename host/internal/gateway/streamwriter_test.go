package gateway

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"
)

func TestASilentStreamIsKeptAliveUntilItsClientLeaves(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		ctx, cancel := context.WithCancel(context.Background()) // so that only a failed write ends it
		stream := newStreamWriter(w, cancel, time.Millisecond)
		defer stream.finish()
		_, _ = io.WriteString(stream, "data: 1\n\n")
		stream.Flush()
		<-ctx.Done()
	}))
	defer server.Close() // which waits for the handler
	response, err := http.Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	const want = "data: 1\n\n:\n\n:\n\n"
	if got, err := io.ReadAll(io.LimitReader(response.Body, int64(len(want)))); string(got) != want {
		t.Errorf("the stream is %q (%v), want %q", got, err, want)
	}
}
