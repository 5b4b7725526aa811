package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"
)

const (
	redrawEvery = 100 * time.Millisecond
	barCells    = 20
	clearLine   = "\r\x1b[K"
)

// Bar shows progress on one line of a terminal, and writes nothing to anything else.
type Bar struct {
	terminal io.Writer // nil if there is none
	width    int

	mu             sync.Mutex
	started, drawn time.Time
	done           uint64
	finished       bool
}

// NewBar starts the clock. Nothing is drawn for work that is over at once.
func NewBar(w io.Writer) *Bar {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		width, _, _ := term.GetSize(int(file.Fd())) // 0 if unknown
		return startBar(w, width)
	}
	return new(Bar)
}

func startBar(terminal io.Writer, width int) *Bar {
	now := time.Now()
	return &Bar{terminal: terminal, width: width, started: now, drawn: now}
}

// Set says how much is done, of a total that is 0 if unknown. It never waits for another goroutine.
func (b *Bar) Set(done, total uint64) {
	if b.terminal == nil || !b.mu.TryLock() {
		return
	}
	defer b.mu.Unlock()
	b.done = max(b.done, done) // goroutines may report out of order
	if b.finished || time.Since(b.drawn) < redrawEvery {
		return
	}
	b.drawn = time.Now()
	line := progress(b.done, total, b.drawn.Sub(b.started))
	if b.width > 0 {
		line = line[:min(len(line), b.width-1)] // a line that wrapped could not be cleared
	}
	fmt.Fprint(b.terminal, clearLine+line)
}

// Finish takes the bar off the screen for good.
func (b *Bar) Finish() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.finished && b.drawn.After(b.started) {
		fmt.Fprint(b.terminal, clearLine)
	}
	b.finished = true
}

func progress(done, total uint64, elapsed time.Duration) string {
	rate := float64(done) / elapsed.Seconds()
	if total == 0 {
		return fmt.Sprintf("%s  %s/s", count(done), count(uint64(rate)))
	}
	done = min(done, total)
	cells := strings.Repeat("#", int(barCells*done/total))
	line := fmt.Sprintf("[%-*s] %3d%%  %s of %s  %s/s", barCells, cells, 100*done/total, count(done), count(total), count(uint64(rate)))
	if done == 0 {
		return line
	}
	left := time.Duration(float64(total-done) / rate * float64(time.Second))
	return fmt.Sprintf("%s  %s left", line, left.Round(time.Second))
}
