package engine

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// An act is an entry in which no plugin runs. Its writes follow from its input and the state.
type act interface {
	apply(w *writer, now int64) error
}

// errNothingToDo drops an act that would write nothing.
var errNothingToDo = errors.New("there is nothing to do")

// commit journals an act under the name of its type.
func (n *Network) commit(role abi.Role, a act) error { return n.commitAs(role, a, a) }

func (n *Network) commitAs(role abi.Role, input any, a act) error {
	text, err := json.Marshal(input)
	if err != nil {
		return err
	}
	call := Call{Role: role, Handler: strings.ToLower(reflect.TypeOf(input).Name()), Input: text}
	_, err = n.do(context.Background(), &job{Call: call, act: a}, n.command)
	return err
}

func (w *writer) runAct(j *job) error {
	now := max(w.now(), w.head.Time)
	if err := j.act.apply(w, now); err != nil {
		return err
	}
	w.record(&Entry{Time: uint64(now), Role: j.Role, Handler: j.Handler, Input: j.Input}, false)
	return nil
}
