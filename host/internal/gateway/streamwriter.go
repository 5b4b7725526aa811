package gateway

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"
)

// streamWriter gives each write its own deadline, ends the stream at the first
// that fails, and breaks a silence with a comment. mcp-go writes each event whole.
type streamWriter struct {
	http.ResponseWriter
	control *http.ResponseController
	close   context.CancelFunc
	silence time.Duration

	mu        sync.Mutex
	keepAlive *time.Timer // nil until the response has begun
	finished  bool
}

func newStreamWriter(w http.ResponseWriter, close context.CancelFunc, silence time.Duration) *streamWriter {
	return &streamWriter{ResponseWriter: w, control: http.NewResponseController(w), close: close, silence: silence}
}

func (w *streamWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.write(p)
}

func (w *streamWriter) write(p []byte) (int, error) {
	w.check(w.control.SetWriteDeadline(time.Now().Add(streamWriteTimeout)))
	n, err := w.ResponseWriter.Write(p)
	w.check(err)
	return n, err
}

func (w *streamWriter) Flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.flush()
}

func (w *streamWriter) flush() {
	if w.check(w.control.Flush()); w.keepAlive == nil {
		w.keepAlive = time.AfterFunc(w.silence, w.breakSilence)
	}
	w.keepAlive.Reset(w.silence)
}

// send writes a JSON-RPC message. It waits for a slow reader, up to the deadline.
func (w *streamWriter) send(message []byte) {
	w.interject(slices.Concat([]byte("event: message\ndata: "), message, []byte("\n\n")))
}

func (w *streamWriter) breakSilence() { w.interject([]byte(":\n\n")) }

// interject writes from outside the stream's handler, unless that has returned.
func (w *streamWriter) interject(event []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.finished {
		_, _ = w.write(event) // a failure closes the stream
		w.flush()
	}
}

// finish must be called before the handler returns, after which the response may not be written.
func (w *streamWriter) finish() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.finished = true; w.keepAlive != nil {
		w.keepAlive.Stop()
	}
	w.check(w.control.SetWriteDeadline(time.Now().Add(streamWriteTimeout))) // for the response's last bytes
}

func (w *streamWriter) check(err error) {
	if err != nil {
		w.close()
	}
}
