package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// The kinds of [Trap].
var (
	ErrOutOfFuel   = errors.New("out of fuel")
	ErrOutOfMemory = errors.New("out of memory")
	ErrTooDeep     = errors.New("calls nested too deep")
	// ErrPanic is a guest that gave up: a panic, a deadlock, an abort or an exit.
	ErrPanic = errors.New("panic")
	// ErrFault is an illegal operation, such as an access out of bounds, a
	// division by zero or a bad pointer given to a host function.
	ErrFault = errors.New("fault")
)

// A Trap is the failure of a guest.
type Trap struct {
	// Kind is one of the errors above.
	Kind error
	// Message is one line of detail, such as a panic's value. It may be empty.
	Message string
	// Stack names the guest's functions, innermost first.
	Stack string
}

func (t *Trap) Error() string {
	if t.Message == "" {
		return t.Kind.Error()
	}
	return t.Kind.Error() + ": " + t.Message
}

func (t *Trap) Unwrap() error { return t.Kind }

// wazero does not export its errors, so they are known by their text.
const (
	wazeroTrapPrefix    = "wasm error: "
	wazeroStackHeading  = "\nwasm stack trace:\n"
	wazeroUnreachable   = wazeroTrapPrefix + "unreachable"
	wazeroStackOverflow = "stack overflow"
)

// explain turns what wazero returned for a failed run into the caller's error.
func (in *instance) explain(err error) error {
	if in.abandoned != nil {
		return in.abandoned
	}
	if err == nil { // it returned before the next check of its fuel
		return &Trap{Kind: ErrOutOfFuel}
	}
	reason, frames, _ := strings.Cut(err.Error(), wazeroStackHeading)
	var trap Trap
	switch {
	case in.meter.left() < 0:
		trap.Kind = ErrOutOfFuel
	case in.tooDeep(), reason == wazeroStackOverflow:
		trap.Kind = ErrTooDeep
	case in.trapped != nil:
		trap = *in.trapped
	case reason == wazeroUnreachable:
		trap = Trap{Kind: ErrPanic, Message: "unreachable code was reached"}
	case strings.HasPrefix(reason, wazeroTrapPrefix):
		trap = Trap{Kind: ErrFault, Message: strings.TrimPrefix(reason, wazeroTrapPrefix)}
	default:
		return fmt.Errorf("sandbox: run the guest: %w", err)
	}

	if errors.Is(trap.Kind, ErrPanic) {
		message, traceback := in.output.goCrash()
		trap.Message, trap.Stack = oneLine(cmp.Or(message, trap.Message)), traceback
		if uint32(in.starved.Get()) != 0 {
			trap.Kind, trap.Message = ErrOutOfMemory, fmt.Sprintf("the limit is %d MiB", len(in.memory.guest)>>20)
		}
	}
	if trap.Stack == "" {
		trap.Stack = functionNames(frames)
	}
	return &trap
}

func (in *instance) tooDeep() bool { return int32(in.stack.Get()) < 0 }

// functionNames strips wazero's frames of their signatures.
func functionNames(frames string) string {
	var names []string
	for frame := range strings.Lines(frames) {
		name := strings.TrimPrefix(strings.TrimSpace(frame), ".")
		if signature := strings.Index(name, "("); signature >= 0 {
			name = name[:signature]
		}
		names = append(names, oneLine(name))
	}
	return strings.Join(names, "\n")
}

// oneLine makes a guest's text short, and safe to log or show on a terminal.
func oneLine(text string) string {
	const maxLength = 512
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text[:min(len(text), maxLength)])
}
