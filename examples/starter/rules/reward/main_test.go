package main

import (
	"testing"

	"github.com/skephost/skep/examples/starter/slots"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

func TestLaterNotesEarnLess(t *testing.T) {
	for nth, want := range map[int64]int64{1: 10, 2: 5, 3: 3, 10: 1, 11: 0} {
		if got := sdktest.Rule[slots.Reward](t, Params{FirstNotePoints: 10}, slots.Work{Nth: nth}); got.Points != want {
			t.Errorf("note %d earns %d points, want %d", nth, got.Points, want)
		}
	}
}
