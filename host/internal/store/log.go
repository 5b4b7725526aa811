package store

import (
	"context"
	"fmt"
	"log/slog"
	"runtime"
	"strings"

	"golang.org/x/time/rate"
)

type badgerLog struct{ log *slog.Logger }

func (l badgerLog) Errorf(format string, args ...any) {
	l.log.Error("store: " + strings.TrimSpace(fmt.Sprintf(format, args...)))
}

func (l badgerLog) Warningf(format string, args ...any) {
	l.log.Warn("store: " + strings.TrimSpace(fmt.Sprintf(format, args...)))
}

func (badgerLog) Infof(string, ...any)  {}
func (badgerLog) Debugf(string, ...any) {}

// tablesPerCoreSecond gives compactions about a fifth of the cores.
const tablesPerCoreSecond = 15

// pacer spreads a compaction out. Left alone, it runs up to ten goroutines at once, and
// commits queue behind them. Badger has no such setting, but logs a line between two tables.
type pacer struct {
	badgerLog
	tables *rate.Limiter
}

func newPacer(log *slog.Logger) pacer {
	return pacer{badgerLog{log}, rate.NewLimiter(rate.Limit(tablesPerCoreSecond*runtime.GOMAXPROCS(0)), 1)}
}

func (p pacer) Debugf(format string, _ ...any) {
	if strings.Contains(format, "LOG Compact. Added") {
		_ = p.tables.Wait(context.Background()) // which is never cancelled
	}
}
