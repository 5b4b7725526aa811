package sdktest

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// call is one run of a handler, and the host that it sees.
type call struct {
	*Network
	books  books // a copy, until it commits
	header abi.Header
	kind   abi.HandlerKind
	reply  Reply
	agreed bool // the caller's consent has been spent on a collection

	publications int
}

func (n *Network) need(handler string, kinds ...abi.HandlerKind) {
	n.t.Helper()
	if !slices.Contains(kinds, n.handlers[handler]) {
		others := maps.Clone(n.handlers)
		maps.DeleteFunc(others, func(_ string, kind abi.HandlerKind) bool { return !slices.Contains(kinds, kind) })
		n.t.Fatalf("%q is not among the protocol's handlers of the kind %v: %q", handler, kinds, slices.Sorted(maps.Keys(others)))
	}
}

func (n *Network) begin(header abi.Header, kind abi.HandlerKind) *call {
	header.Time, header.Version = n.now.UnixMilli(), uint64(n.Version)
	if kind != abi.KindQuery {
		header.Seed = fmt.Sprintf("%x", sha256.Sum256([]byte(strconv.Itoa(n.books.commits))))
	}
	return &call{Network: n, books: n.books.clone(), header: header, kind: kind, reply: Reply{t: n.t, handler: header.Handler}}
}

// handle runs a handler. As on the host, its failure is a refusal, but here that tells the cause.
func (n *Network) handle(header abi.Header, input []byte) Reply {
	n.t.Helper()
	c := n.begin(header, n.handlers[header.Handler])
	message := slices.Concat(wire.Marshal(c.header), []byte("\n"), input)
	if err := c.run(func() { host.Module.Call(message) }); err != nil {
		c.reply.Refusal = &abi.Refusal{Code: "plugin_failed", Status: 500, Message: err.Error()}
	}
	return c.reply
}

func (c *call) run(code func()) error {
	c.t.Helper()
	if c.busy {
		c.t.Fatal("a network cannot be called from within Do or a slot's function")
	}
	c.busy = true
	defer func() { c.busy = false }()
	err := enter(c.setup(), c.serve, code)
	if err == nil && c.reply.Refusal == nil && c.kind != abi.KindQuery {
		c.books.commits++
		c.Network.books = c.books
	}
	return err
}

var (
	writing = []string{
		abi.FuncStatePut, abi.FuncStateDelete, abi.FuncSecretSet, abi.FuncTimerSet, abi.FuncTimerCancel, abi.FuncLedgerPost,
		abi.FuncLedgerReverse, abi.FuncEffectRequest, abi.FuncEffectCancel, abi.FuncAccessSet, abi.FuncPauseSet,
		abi.FuncEventPublish, abi.FuncSiteCommit,
	}
	closedToMigrations = []string{
		abi.FuncFacts, abi.FuncLedgerPost, abi.FuncLedgerReverse, abi.FuncEffectRequest, abi.FuncEffectCancel, abi.FuncAccessSet, abi.FuncPauseSet,
		abi.FuncEventPublish, abi.FuncSiteCommit,
	}
)

func (c *call) serve(function string, a, b []byte) []byte {
	if c.kind == abi.KindQuery && slices.Contains(writing, function) {
		panic("the query " + c.header.Handler + " called " + function + "; register it as a command")
	} else if c.kind == abi.KindMigration && slices.Contains(closedToMigrations, function) {
		panic("a migration may not call " + function)
	}
	switch function {
	case abi.FuncReply:
		if c.reply.JSON = string(a); len(b) > 0 {
			c.reply.NextCursor = argument[abi.ReplyMeta](b).NextCursor
		}
	case abi.FuncRefuse:
		c.refuse(argument[abi.Refusal](a))
	case abi.FuncStateGet:
		return c.books.state[stateKey(a)]
	case abi.FuncStatePut:
		c.books.state[stateKey(a)] = append([]byte{}, b...) // an empty value is not none
	case abi.FuncStateDelete:
		delete(c.books.state, stateKey(a))
	case abi.FuncStateScan:
		return c.books.scan(stateKey(a), b)
	case abi.FuncRule:
		return c.runRule(string(a), b)
	case abi.FuncFacts:
		return wire.Marshal(sdk.Each(argument[[]abi.FactQuery](a), c.answer))
	case abi.FuncCalldata:
		return fmt.Appendf(nil, "%s %s", a, b) // which a test can read
	case abi.FuncToolCheck:
	case abi.FuncSecretSet: // only an export would show it
	case abi.FuncTimerSet:
		timer := argument[abi.Timer](a)
		c.books.alarms[c.alarmOf(timer)] = max(timer.At, c.header.Time)
	case abi.FuncTimerCancel:
		delete(c.books.alarms, c.alarmOf(argument[abi.Timer](a)))
	case abi.FuncLedgerPost:
		return denied(c.post(argument[abi.Posting](a)))
	case abi.FuncLedgerReverse:
		return denied(c.books.reverse(string(a)))
	case abi.FuncLedgerBalance:
		return []byte(c.books.balances[holding{string(a), string(b)}].String())
	case abi.FuncEffectRequest:
		return denied(c.request(argument[abi.Effect](a)))
	case abi.FuncEffectCancel:
		return wire.Marshal(c.books.cancel(string(a)))
	case abi.FuncEventPublish:
		c.publish(a)
	case abi.FuncSiteCommit:
		return denied(c.commit(argument[abi.Effect](a), argument[abi.Commit](b)))
	case abi.FuncDeploymentGet:
		if c.Deployment != nil {
			return wire.Marshal(c.Deployment)
		}
	case abi.FuncAccessSet:
		c.setAccess(string(a), argument[abi.Grant](b))
	case abi.FuncPauseGet:
		return wire.Marshal(c.books.paused)
	case abi.FuncPauseSet:
		c.setPaused(argument[bool](a))
	default:
		panic("sdktest: the kit has no host function " + function)
	}
	return nil
}

func (c *call) refuse(refusal abi.Refusal) {
	if refusal.Status = cmp.Or(refusal.Status, 400); refusal.Code == "" || refusal.Status < 400 || refusal.Status > 599 {
		panic("a refusal needs a code, and a status from 400 to 599")
	}
	c.reply.Refusal = &refusal
}
