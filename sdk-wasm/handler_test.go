//go:build !wasm

package sdk

import (
	"testing"
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// What a protocol says to its host, as docs/abi.md describes it.
func TestAProtocolSpeaksTheABI(t *testing.T) {
	outside, said := host.Native, ""
	shapes = abi.Shapes{Inputs: map[string]wire.Shape{}, Replies: map[string]wire.Shape{}, Stored: map[string]abi.Stored{}}
	defer func() { host.Native, handlers, setupSteps = outside, map[string]handler{}, nil }()
	host.Native = func(function string, a, b []byte) []byte {
		said = function + " " + string(a) + " " + string(b)
		return nil
	}
	params := Params[struct{ Step int }]()
	Query("add", func(c *Call, n int) ([]*int, error) {
		if n < 0 {
			return nil, Refuse("negative", "no").WithStatus(422).With("who", string(c.Caller)).RetryIn(1500 * time.Millisecond)
		}
		return Bare(c, Page[int]{[]*int{new(n + params.Step + c.Now.Second())}, "more"}), nil
	})
	const header = `{"handler":"add","role":"wallet","caller":"0xa","time":5000}` + "\n"

	for _, step := range []struct {
		export      func([]byte)
		input, want string
	}{
		{setUp, `{"params":{"Step":10}}`, `reply {"handlers":{"add":"query"},"shapes":{` +
			`"params":[{"type":"object","name":"struct","fields":[{"key":"Step","type":"integer","name":"int","bits":64}]}],` +
			`"inputs":{"add":{"type":"integer","name":"int","bits":64}},"replies":{"add":{"type":"array","name":"[]*int","elem":{"type":"integer","name":"*int","nullable":true,"bits":64}}}}} `},
		{entryPoint, header + "1", `reply [16] {"nextCursor":"more"}`},
		{entryPoint, header + "-1", `refuse {"code":"negative","message":"no","status":422,"retryAfter":2,"details":{"who":"0xa"}} `},
	} {
		if step.export([]byte(step.input)); said != step.want {
			t.Errorf("%s gives\n%s, want\n%s", step.input, said, step.want)
		}
	}
}
