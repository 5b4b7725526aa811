package gateway

import (
	"context"
	"net/http"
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

func (w *streamWriter) breakSilence() {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.finished {
		_, _ = w.write([]byte(":\n\n")) // a failure closes the stream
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
