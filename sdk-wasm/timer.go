package sdk

import (
	"time"

	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Timer is a family of durable alarms, at most one for each key.
type Timer struct{ name string }

var timerCodec = wire.For[abi.Timer]()

// NewTimer declares a family of alarms. Give it its handler in init.
func NewTimer(name string) Timer { return Timer{name} }

// Handle registers what runs when an alarm is due. If it fails, the host tries
// again with growing waits, and in the end parks the alarm for the operator.
func (t Timer) Handle(handle func(c *Call, key string) error) {
	registerUnasked(t.name, abi.KindTimer, handle)
}

// Set arms the alarm for key, or moves it.
func (t Timer) Set(key string, at time.Time) {
	host.Call(host.TimerSet, encode(timerCodec, &abi.Timer{Handler: t.name, Key: key, At: at.UnixMilli()}), nil)
}

// Cancel disarms the alarm for key, if there is one.
func (t Timer) Cancel(key string) {
	host.Call(host.TimerCancel, encode(timerCodec, &abi.Timer{Handler: t.name, Key: key}), nil)
}

// OnChange registers what runs soon after each change comes into force, as to try again what waited for a higher cap.
func OnChange(handle func(c *Call) error) {
	NewTimer(abi.HandlerChanged).Handle(func(c *Call, _ string) error { return handle(c) })
}
