package sdktest

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"regexp"
	"runtime"
	"sync"

	_ "github.com/skephost/skep/sdk-wasm" // fills in host.Module
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// A test binary holds one copy of the module, so its calls take turns.
var (
	turn    sync.Mutex
	serving hostFunc = outside
)

type hostFunc func(function string, a, b []byte) []byte

// The pure functions need no turn, so that a test can hash and recover with the SDK's own.
func init() {
	host.Native = func(function string, a, b []byte) []byte {
		switch function {
		case abi.FuncKeccak256:
			return keccak256(a)
		case abi.FuncSHA256:
			sum := sha256.Sum256(a)
			return sum[:]
		case abi.FuncRecover:
			return recoverSigner(a, b)
		}
		// Either side may write over what it has passed or been given.
		return bytes.Clone(serving(function, bytes.Clone(a), bytes.Clone(b)))
	}
}

func outside(function string, _, _ []byte) []byte {
	panic("sdktest: " + function + " was called outside a call; wrap the code in Network.Do")
}

// pure serves a rule, or a module that is being set up.
func pure(reply *[]byte) hostFunc {
	return func(function string, a, _ []byte) []byte {
		if function != abi.FuncReply {
			panic("a rule may not call " + function)
		}
		*reply = a
		return nil
	}
}

// enter sets the module up and runs some of its code. A panic comes back as an error, with its stack.
func enter(setup abi.Setup, serve hostFunc, run func()) (failure error) {
	turn.Lock()
	defer turn.Unlock()
	defer func() {
		serving = outside
		if cause := recover(); cause != nil {
			failure = fmt.Errorf("%v%s", cause, authorsStack())
		}
	}()
	serving = pure(new([]byte))
	host.Module.SetUp(wire.Marshal(setup))
	serving = serve
	run()
	return nil
}

// authorsStack leaves out the frames of the SDK, the kit and Go itself.
func authorsStack() (stack string) {
	counters := make([]uintptr, 100)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if !isPlumbing(frame.Function) {
			stack += fmt.Sprintf("\n%s\n\t%s:%d", frame.Function, frame.File, frame.Line)
		}
	}
	return stack
}

var isPlumbing = regexp.MustCompile(`^(runtime|testing|github\.com/skephost/skep/sdk-wasm(/sdktest|/internal/host)?)\.`).MatchString
