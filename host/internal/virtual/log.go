package virtual

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// Log keeps what a host would tell its operator: what plugins printed, what was denied, and what failed.
type Log struct {
	clock *clock
	mu    sync.Mutex
	notes []Note
}

// Note is one record of a [Log].
type Note struct {
	At      time.Time         `json:"at"`
	Fault   bool              `json:"fault,omitempty"`
	Message string            `json:"message"`
	Details map[string]string `json:"details,omitempty"`
	Stack   string            `json:"stack,omitempty"` // the guest's
}

// Cause returns why a fault came about.
func (n Note) Cause() string { return n.Details["error"] }

// Take returns the notes since it was last called.
func (l *Log) Take() (notes []Note) {
	l.mu.Lock()
	defer l.mu.Unlock()
	notes, l.notes = l.notes, nil
	return notes
}

func (l *Log) logger() *slog.Logger { return slog.New(noteTaker{l}) }

// noteTaker leaves out a logger's own attributes, which only name the one network.
type noteTaker struct{ log *Log }

func (t noteTaker) WithAttrs([]slog.Attr) slog.Handler               { return t }
func (t noteTaker) WithGroup(string) slog.Handler                    { return t }
func (t noteTaker) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }

func (t noteTaker) Handle(_ context.Context, record slog.Record) error {
	note := Note{At: t.log.clock.Now(), Fault: record.Level >= slog.LevelError, Message: record.Message, Details: map[string]string{}}
	for attr := range record.Attrs {
		if attr.Key == "stack" {
			note.Stack = attr.Value.String()
		} else {
			note.Details[attr.Key] = attr.Value.String()
		}
	}
	t.log.mu.Lock()
	defer t.log.mu.Unlock()
	t.log.notes = append(t.log.notes, note)
	return nil
}
