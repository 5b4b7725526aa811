package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

const (
	plenty       = 2_000_000_000
	guestMemory  = 32
	defaultSetup = "ready"
)

// scratch holds the Go guest and its compiled code while the tests run.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "sandbox-test-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

var buildGoGuest = sync.OnceValues(func() ([]byte, error) {
	file := filepath.Join(scratch, "guest.wasm")
	build := exec.Command("go", "build", "-buildmode=c-shared", "-buildvcs=false", "-o", file, "./testdata/guest")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOFLAGS=-trimpath") // as for a bundle, whose compiled packages it can then use
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("build the guest: %w\n%s", err, output)
	}
	return os.ReadFile(file)
})

var compileGoGuest = sync.OnceValues(func() (*Module, error) {
	wasm, err := buildGoGuest()
	if err != nil {
		return nil, err
	}
	r, err := NewRuntime(filepath.Join(scratch, "cache"))
	if err != nil {
		return nil, err
	}
	return r.Compile(wasm, Options{MemoryMiB: guestMemory})
})

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func goModule(t testing.TB) *Module {
	t.Helper()
	m, err := compileGoGuest()
	check(t, err)
	return m
}

func start(t testing.TB, m *Module, setup string) *Plugin {
	t.Helper()
	p, err := m.Start([]byte(setup), &testHost{})
	check(t, err)
	t.Cleanup(func() { check(t, p.Close()) })
	return p
}

func goPlugin(t testing.TB) *Plugin {
	t.Helper()
	return start(t, goModule(t), defaultSetup)
}

// A testHost keeps the guest's reply and passes its other calls to ask.
type testHost struct {
	reply []byte
	ask   func(a []byte) ([]byte, error)
}

func (h *testHost) Call(function string, a, _ []byte) ([]byte, error) {
	if function == "reply" {
		h.reply = append(h.reply[:0], a...)
		return nil, nil
	}
	if h.ask == nil {
		return nil, nil
	}
	return h.ask(a)
}

// An outcome is all that a successful call shows.
type outcome struct {
	reply string
	fuel  int64
}

func succeed(t testing.TB, p *Plugin, input string) outcome {
	t.Helper()
	var host testHost
	result, err := p.Call([]byte(input), plenty, &host)
	if err != nil {
		t.Fatalf("%q: %v\n%s", input, err, result.Log)
	}
	return outcome{string(host.reply), result.Fuel}
}

func wantTrap(t testing.TB, err, kind error) *Trap {
	t.Helper()
	trap, ok := errors.AsType[*Trap](err)
	if !ok || !errors.Is(err, kind) {
		t.Fatalf("got error %v, want a trap of kind %q", err, kind)
	}
	return trap
}
