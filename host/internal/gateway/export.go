package gateway

import (
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/skephost/skep/host/internal/export"
)

// A reader that takes nothing for this long loses the export, which holds a snapshot.
const exportPatience = time.Minute

func (s *surface) export(w http.ResponseWriter, r *http.Request, _ caller) error {
	defer spareThreads()()
	books, err := s.network.Books()
	if err != nil {
		return err
	}
	defer books.Close()
	options := export.Options{Now: s.network.Now(), Running: true, Secrets: r.URL.Query().Get("secrets") == "true"}
	if from := r.URL.Query().Get("from"); from != "" {
		if options.First, err = strconv.ParseUint(from, 10, 64); err != nil || options.First > books.Head.Seq {
			return invalidInput("from: must be the number of an entry")
		}
	}
	s.download(w, "an export", func(to io.Writer) error { return export.Write(to, books, options) })
	return nil
}

func (g *Gateway) backup(w http.ResponseWriter, _ *http.Request, _ caller) error {
	defer spareThreads()()
	g.download(w, "a backup", g.options.Backup)
	return nil
}

func (g *Gateway) download(w http.ResponseWriter, what string, write func(io.Writer) error) {
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Cache-Control", "no-store")
	if err := write(patientWriter{w}); err != nil {
		g.options.Log.Warn(what+" was cut short", "error", err) // which its reader will find
	}
}

// patientWriter lets a response last for as long as it is being read.
type patientWriter struct{ http.ResponseWriter }

func (w patientWriter) Write(data []byte) (int, error) {
	_ = http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(exportPatience)) // then the server's own holds
	return w.ResponseWriter.Write(data)
}

func (s *surface) checkpoint(*http.Request) (any, error) { return s.network.Checkpoint() }
