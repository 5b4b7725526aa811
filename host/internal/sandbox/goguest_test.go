package sandbox

import (
	"errors"
	"strings"
	"testing"
)

func TestGoGuestWorks(t *testing.T) {
	p := goPlugin(t)
	for input, want := range map[string]string{
		"echo hello":  "hello",
		"echo":        "",
		"ask nothing": "no answer",
		"state":       defaultSetup + " 1",
		"file":        "true",
		"nest 10000":  "10000",
		"sleep 5000":  "5000",
		"garbage 200": "survived",
		`json {"Items":[{"Price":0.1}],"Buyer":"ann"}`: `{"Buyer":"ann","Items":[{"Name":"","Price":0.1}]}`,
	} {
		if got := succeed(t, p, input).reply; got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestGoGuestFailsOnlyItsOwnCall(t *testing.T) {
	p := goPlugin(t)
	state, entropy := succeed(t, p, "state"), succeed(t, p, "entropy")
	for _, test := range []struct {
		input          string
		kind           error
		message, stack string
	}{
		{"spin", ErrOutOfFuel, "", "main.call"},
		{"sleep 3600000", ErrOutOfFuel, "", "poll_oneoff"},
		{"nest -1", ErrTooDeep, "", "main.recurse"},
		{"hoard", ErrOutOfMemory, "the limit is 32 MiB", "main.call"},
		{"leak", ErrOutOfMemory, "the limit is 32 MiB", "main.call"},
		{"deadlock", ErrPanic, "all goroutines are asleep - deadlock!", "main.call"},
		{"panic boom", ErrPanic, "boom", "main.explode"},
		{"panic one\x1b\ntwo", ErrPanic, "one ", "main.explode"},
		{"noisy boom", ErrPanic, "boom", "main.explode"},
		{"index", ErrPanic, "runtime error: index out of range [0] with length 0", "main.call"},
		{"exit", ErrPanic, "exit status 3", "os.Exit"},
	} {
		t.Run(test.input, func(t *testing.T) {
			const fuel = 100_000_000
			first, err := p.Call([]byte(test.input), fuel, &testHost{})
			trap := wantTrap(t, err, test.kind)
			if trap.Message != test.message || !strings.Contains(trap.Stack, test.stack) {
				t.Errorf("got %q at\n%s\nwant %q in %s", trap.Message, trap.Stack, test.message, test.stack)
			}
			if ranOut := errors.Is(err, ErrOutOfFuel); first.Fuel <= 0 || ranOut != (first.Fuel == fuel) {
				t.Errorf("used %d fuel of %d", first.Fuel, fuel)
			}
			second, err := p.Call([]byte(test.input), fuel, &testHost{})
			if *wantTrap(t, err, test.kind) != *trap || second.Fuel != first.Fuel {
				t.Errorf("failed differently the second time: %v after %d fuel, not %d", err, second.Fuel, first.Fuel)
			}
			if succeed(t, p, "state") != state || succeed(t, p, "entropy") != entropy {
				t.Error("a later call was affected")
			}
		})
	}
}

func TestLog(t *testing.T) {
	p := goPlugin(t)
	printed, err := p.Call([]byte("print"), plenty, &testHost{})
	check(t, err)
	noisy, err := p.Call([]byte("noisy boom"), plenty, &testHost{})
	if !errors.Is(err, ErrPanic) || len(noisy.Log) != maxLog {
		t.Errorf("got %v and %d bytes of log, want a panic and %d", err, len(noisy.Log), maxLog)
	}
	if string(printed.Log) != "out\nerr\n" {
		t.Errorf("got log %q", printed.Log)
	}
}

func TestEachStartHasItsOwnSetup(t *testing.T) {
	m := goModule(t)
	one, two := start(t, m, "one"), start(t, m, "two")
	if got := succeed(t, one, "state").reply + ", " + succeed(t, two, "state").reply; got != "one 1, two 1" {
		t.Errorf("got %q", got)
	}
	_, err := m.Start([]byte("bad"), &testHost{})
	if got := wantTrap(t, err, ErrPanic).Error(); got != "panic: bad setup" {
		t.Errorf("got %q", got)
	}
}
