package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/skephost/skep/host/internal/change"
	"github.com/skephost/skep/host/internal/effect"
	"github.com/skephost/skep/host/internal/sandbox"
	"github.com/skephost/skep/host/internal/store"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// jobFor returns the job that an entry records, if the state leaves room for it.
func (r *Replay) jobFor(e *Entry) (j *job, err error) {
	j = &job{recorded: e, Call: Call{Role: e.Role, Handler: e.Handler, Caller: e.Caller, Input: e.Input, IdempotencyKey: e.IdempotencyKey}}
	switch id, isTimer := e.timer(); {
	case e.Role == RoleHost || e.Role == RoleChange:
		j.act, err = r.actFor(e)
	case e.Role == abi.RoleMigration:
		if j, err = r.migrationStep(); err == nil {
			j.recorded = e
		}
	case isTimer:
		j.alarm, err = r.alarmFor(id, e.Time)
	case e.Role == abi.RoleChain:
		var delivered delivery
		err = wire.Unmarshal(e.Input, &delivered)
		j.cursor = &delivered.Cursor
		err = errors.Join(err, r.need(e.Handler, abi.KindWatcher))
	case e.Role == abi.RoleSignIn || e.isRequest():
		err = r.need(e.Handler, abi.KindCommand)
	default:
		err = fatal{fmt.Errorf("there is no role %.20q", e.Role)}
	}
	return j, err
}

func (r *Replay) need(handler string, kind abi.HandlerKind) error {
	if r.standing.program.Handlers[handler] != kind {
		return fmt.Errorf("the protocol has no %s %.70q", kind, handler)
	}
	return nil
}

// timer returns the timer that made the entry, if one did. So it is with an effect's outcome too.
func (e *Entry) timer() (timerID, bool) {
	var outcome abi.Outcome
	switch e.Role {
	case abi.RoleTimer:
		_ = wire.Unmarshal(e.Input, &outcome.Key) // then it is no timer that is set
	case abi.RoleChain:
		if wire.Unmarshal(e.Input, &outcome) != nil || outcome.Key == "" {
			return "", false
		}
	default:
		return "", false
	}
	return newTimerID(e.Handler, outcome.Key), true
}

var errNotDue = errors.New("no such timer is due")

func (r *Replay) alarmFor(id timerID, now uint64) (*alarm, error) {
	t, err := store.Load[timer](r.batch, id.key())
	if err != nil {
		return nil, fatal{err}
	} else if t == nil || t.At > now && t.Failures == 0 { // the operator may retry one early
		return nil, errNotDue
	}
	return &alarm{id, t.At}, nil
}

func (r *Replay) migrationStep() (*job, error) {
	at, err := store.Load[progress](r.batch, store.KeyMigration)
	if err != nil {
		return nil, fatal{err}
	} else if migration := r.standing.migration(); migration == nil || migration.State != change.Migrating || at.done() {
		return nil, errNothingToDo
	}
	return at.step(r.standing.program, r.next), nil
}

func (r *Replay) actFor(e *Entry) (act, error) {
	switch string(e.Role) + " " + e.Handler {
	case "change accept":
		accepted, err := decoded[accept](e)
		if err == nil {
			accepted.next, err = r.prepare(&accepted.Change)
		}
		return accepted, err
	case "change enact":
		enacted, err := decoded[enact](e)
		enacted.next = r.next
		return enacted, err
	case "change cancel":
		return decoded[cancel](e)
	case "change abandon":
		return decoded[abandon](e)
	case "change undo":
		return undo{}, nil
	case "change forget":
		return forget{}, nil
	case "change rearm":
		return rearm{}, nil
	case "change downtime":
		return downtime{}, nil
	case "change alive":
		return alive{}, nil
	case "host pause":
		return decoded[pause](e)
	}
	report, err := effect.ParseReport(e.Handler, e.Input)
	if err != nil || e.Role != RoleHost {
		return nil, fatal{fmt.Errorf("it is nothing that a host records: %w", err)}
	}
	return reported{report}, nil
}

func decoded[A act](e *Entry) (a A, err error) {
	if err := json.Unmarshal(e.Input, &a); err != nil {
		return a, fatal{err}
	}
	return a, nil
}

// prepare starts a change's version, once its signatures hold.
func (r *Replay) prepare(c *change.Change) (_ *Program, err error) {
	if err := r.standing.history.Admit(c); err != nil {
		return nil, fatal{err}
	}
	if r.next != nil {
		_ = r.next.Close() // it only frees memory
	}
	if r.next, err = r.start(&c.Terms); err != nil {
		return nil, fatal{err}
	}
	return r.next, nil
}

// exhausts reports whether a failure rests on a limit that another skep may count otherwise.
func exhausts(cause error) bool {
	return errors.Is(cause, sandbox.ErrOutOfFuel) || errors.Is(cause, errTooManyFacts)
}

// rerun runs the handler of a recorded call. Running out is taken as recorded, so that the meter can improve, and
// so are the words for a failure. Either way such a call keeps nothing that the protocol wrote.
func (j *job) rerun(a *attempt, run func(*attempt, []byte) (Reply, error)) (Reply, error) {
	e := j.recorded
	module, cause, _ := strings.Cut(e.Failure, ": ")
	recorded := &Failure{module, errors.New(cause)}
	if e.Exhausted && !j.altered {
		a.facts, a.rules, a.denials = e.Facts, e.Rules, e.denials()
		return Reply{}, recorded
	}
	reply, err := run(a, j.Input)
	if failure, failed := errors.AsType[*Failure](err); failed && failure.Module == module && !j.altered {
		return Reply{}, recorded
	}
	return reply, err
}

func (e *Entry) denials() (denials []*abi.Denial) {
	for _, w := range e.Writes {
		if !strings.HasPrefix(w.Key, store.AreaDenials) {
			continue
		}
		if denied, err := store.Decode[Denied](w.Value); err == nil { // the others are counts
			denials = append(denials, &abi.Denial{Code: denied.Code, Message: denied.Message})
		}
	}
	return denials
}
