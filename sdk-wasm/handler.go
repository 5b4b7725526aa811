package sdk

import (
	"bytes"
	"errors"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Handler serves a tool or route. Its input has passed the manifest's schema.
// It says no by returning a [Refusal]; any other error fails the call as a bug.
type Handler[In, Out any] = func(c *Call, in In) (Out, error)

// Nothing is the input of a handler that takes none.
type Nothing struct{}

// OK is the reply of a handler that has nothing else to say.
type OK struct {
	OK bool `json:"ok"`
}

// Done is {"ok":true}.
var Done = OK{true}

// Query registers a handler that only reads. Queries run in parallel and are not journaled.
func Query[In, Out any](name string, handle Handler[In, Out]) { register(name, abi.KindQuery, handle) }

// Command registers a handler that may write. All of its work commits, or none.
func Command[In, Out any](name string, handle Handler[In, Out]) {
	register(name, abi.KindCommand, handle)
}

type handler struct {
	kind abi.HandlerKind
	run  func(c *Call, input []byte) (reply []byte, err error)
}

var (
	handlers     = map[string]handler{}
	headerCodec  = wire.For[abi.Header]()
	metaCodec    = wire.For[abi.ReplyMeta]()
	refusalCodec = wire.For[abi.Refusal]()
)

func register[In, Out any](name string, kind abi.HandlerKind, handle Handler[In, Out]) {
	if _, taken := handlers[name]; taken {
		panic("sdk: two handlers are named " + name)
	}
	inCodec, outCodec, what := wire.For[In](), wire.For[Out](), "the input of "+name
	if kind == abi.KindQuery || kind == abi.KindCommand {
		shapes.Inputs[name], shapes.Replies[name] = inCodec.Shape(), outCodec.Shape()
	}
	handlers[name] = handler{kind, func(c *Call, input []byte) ([]byte, error) {
		out, err := handle(c, *decode(inCodec, input, what))
		if err != nil {
			return nil, err
		}
		return encode(outCodec, &out), nil
	}}
	entryPoint = dispatch
}

// registerUnasked is for the handlers that the host calls, which have nobody to reply to.
func registerUnasked[In any](name string, kind abi.HandlerKind, handle func(*Call, In) error) {
	register(name, kind, func(c *Call, in In) (OK, error) { return Done, handle(c, in) })
}

func dispatch(input []byte) {
	line, body, _ := bytes.Cut(input, []byte{'\n'})
	header := decode(headerCodec, line, "the call's header")
	call := newCall(header)
	reply, err := handlers[header.Handler].run(call, body)
	if err != nil {
		refusal, ok := errors.AsType[*Refusal](err)
		if !ok {
			panic(err)
		}
		host.Call(host.Refuse, encode(refusalCodec, (*abi.Refusal)(refusal)), nil)
		return
	}
	var meta []byte
	if call.meta != (abi.ReplyMeta{}) {
		meta = metaCodec.Append(nil, &call.meta)
	}
	host.Call(host.Reply, reply, meta)
}
