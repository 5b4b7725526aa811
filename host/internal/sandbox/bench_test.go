package sandbox

import (
	"errors"
	"strings"
	"testing"
)

func BenchmarkCall(b *testing.B) {
	order := `{"Buyer":"ann","Items":[` + strings.Repeat(`{"Name":"a thing of some sort","Price":12.5},`, 12) + `{}]}`
	missing := errors.New("missing")
	for _, bench := range []struct {
		name, input string
		plugin      *Plugin
		hostErr     error
	}{
		{"empty", "", calling("").plugin(b), nil},
		{"1000 host calls", "", calling("i32.const 1000 local.set #1 loop void" + replying(0, 8) + countDown).plugin(b), nil},
		{"Go echo", "echo hello", goPlugin(b), nil},
		{"Go stopped by the host", "ask fact", goPlugin(b), missing},
		{"Go JSON", "json " + order, goPlugin(b), nil},
		{"Go sort", "sort 10000", goPlugin(b), nil},
	} {
		b.Run(bench.name, func(b *testing.B) {
			input := []byte(bench.input)
			host := &testHost{ask: func([]byte) ([]byte, error) { return nil, bench.hostErr }}
			var fuel int64
			b.ReportAllocs()
			for b.Loop() {
				result, err := bench.plugin.Call(input, plenty, host)
				if !errors.Is(err, bench.hostErr) {
					b.Fatal(err)
				}
				fuel += result.Fuel
			}
			b.ReportMetric(float64(fuel)/float64(b.N), "fuel/op")
			b.ReportMetric(float64(fuel)/b.Elapsed().Seconds()/1000, "fuel/ms")
		})
	}
}

func BenchmarkNewInstance(b *testing.B) {
	p := goPlugin(b)
	for b.Loop() {
		in, err := p.module.newInstance()
		check(b, err)
		p.snapshot.load(in)
		check(b, in.close())
	}
}

func BenchmarkCompile(b *testing.B) {
	wasm, err := buildGoGuest()
	check(b, err)
	for name, cacheDir := range map[string]string{"cold": "", "warm": b.TempDir()} {
		b.Run(name, func(b *testing.B) {
			r := newRuntime(b, cacheDir)
			load := func() {
				m, err := r.Compile(wasm, Options{MemoryMiB: guestMemory})
				check(b, err)
				check(b, m.Close())
				loaded.Clear()
			}
			load()
			b.SetBytes(int64(len(wasm)))
			for b.Loop() {
				load()
			}
		})
	}
}
