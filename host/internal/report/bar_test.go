package report

import (
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestBarDrawsSeldomAndClearsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var screen strings.Builder
		bar := startBar(&screen, 80)
		bar.Set(2500, 10_000)
		time.Sleep(2 * time.Second)
		var workers sync.WaitGroup
		for range 8 {
			workers.Go(func() { bar.Set(2400, 10_000) })
		}
		workers.Wait()
		bar.Finish()
		time.Sleep(time.Second)
		bar.Set(10_000, 10_000)
		if want := clearLine + "[#####               ]  25%  2,500 of 10,000  1,250/s  6s left" + clearLine; screen.String() != want {
			t.Errorf("got %q, want %q", screen.String(), want)
		}
	})
}

func TestBarWritesNothingToAPipe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pipe strings.Builder
		bar := NewBar(&pipe)
		time.Sleep(time.Second)
		bar.Set(1, 2)
		bar.Finish()
		if pipe.Len() > 0 {
			t.Errorf("got %q", pipe.String())
		}
	})
}

func TestProgressAtItsEdges(t *testing.T) {
	mustSay(t, progress(50, 0, time.Second), "50 50/s")
	mustSay(t, progress(12, 10, time.Second), "100% 10 of 10", "0s left")
	mustNotSay(t, progress(0, 10, time.Second), "left")
}
