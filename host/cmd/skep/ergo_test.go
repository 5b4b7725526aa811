package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/skephost/skep/host"
	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/plugins/ergo/policytest"
	"github.com/skephost/skep/plugins/ergo/utxo/utxotest"
)

const policyCheck = "/api/agent-economy/wallet-agent/policy-check"

// The seller is that of the real Note.
const (
	ergoSeller  = "3WwRauZrYjaQYgnS9P6U4i7Ng7MBzn8MSh4yPXA9qgcySrmkEdn6"
	ergoReserve = "3858165e08977c01fb29367dfc798ae60059bd640b79a242f8905d7bc7e5caf4"
)

// ergoHost is a real one, with a stand-in for an explorer.
type ergoHost struct {
	hosttest.Client
	explorer *sync.Map // bodies by path
}

func TestErgoOnARealHost(t *testing.T) {
	t.Parallel()
	bodies := new(sync.Map)
	explorer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, exists := bodies.Load(r.URL.Path); exists {
			_ = json.NewEncoder(w).Encode(body)
		} else {
			http.NotFound(w, r)
		}
	}))
	defer explorer.Close()
	h := hosttest.Start(t, func(c *host.Config) {
		c.Networks["ergo"] = host.NetworkConfig{
			Params:   fmt.Appendf(nil, `{"seller": {"address": %q, "reserveBoxId": %q}}`, ergoSeller, ergoReserve),
			Services: map[string]host.ServiceConfig{"explorer": {URL: explorer.URL}},
		}
	}, "ergo")

	for name, test := range map[string]func(ergoHost){
		"vectors and faults":       ergoHost.matchEveryCase,
		"odd bodies":               ergoHost.takeAnyBody,
		"documents":                ergoHost.publishWhatTheRuleEnforces,
		"a race for the cap":       ergoHost.holdTheCapInARace,
		"a race for the real Note": ergoHost.acceptTheRealNoteOnce,
	} {
		t.Run(name, func(t *testing.T) { test(ergoHost{hosttest.Client{T: t, URL: h.URL}, bodies}) })
	}

	history := filepath.Join(t.TempDir(), "ergo.export")
	succeeds(t, "", "export", "ergo", "--host", h.URL, "-o", history)
	explorer.Close()
	succeeds(t, "", "verify", history)
}

func (h ergoHost) matchEveryCase() {
	for _, c := range append(policytest.Vectors(), policytest.Faults()...) {
		c.Check(h.T, []byte(h.Post(policyCheck, c.Request).OK().Text))
		c.Check(h.T, []byte(h.Tool("check_policy", c.Request).OK().Text))
	}
}

func (h ergoHost) takeAnyBody() {
	deep := strings.Repeat("[", 64) + strings.Repeat("]", 64)
	for _, body := range []string{"", "{", "1,2", "1],[2", `{"a":1}x`, deep} {
		got := h.Post(policyCheck, body)
		if got.Status != 400 || got.Text != `{"ok":false,"error":"invalid_json"}` || got.Header.Get("Cache-Control") != "no-store" {
			h.T.Errorf("%q: got %d %s %v", body, got.Status, got.Text, got.Header)
		}
	}
	for _, body := range []string{"null", `"text"`, "[{}]", deep[1:127], `{"profile":7}`} {
		h.Post(policyCheck, body).OK().Is("ok", true, "allowed", false, "profile_id", "null", "reasons.0", "policy_profile_missing_or_invalid")
	}
	h.Post(policyCheck, `{"profile": {"z": 1, "m": {"k": 1}, "a": 1, "z": 2}, "action": {"y": 1, "b": 1}}`).
		Is("warnings.0", "unknown_policy_profile_fields:z,m,a", "warnings.1", "unknown_proposed_action_fields:y,b")
	h.Post(policyCheck, `{"agent_id": " bare "}`).Is("profile_id", "bare")
	h.Tool("check_policy", hosttest.Object{"agent_id": "bare"}).Is("profile_id", "bare")

	keys := hosttest.Object{}
	for i := range 7000 {
		keys[fmt.Sprint(i)] = 0
	}
	h.Post(policyCheck, keys).OK()
	huge := hosttest.Object{"profile": strings.Repeat("\n", 500_000)}
	h.Post(policyCheck, huge).Refusal(400, "invalid_input")
	h.Tool("check_policy", huge).Refusal(200, "too_large")
}

// ergoSchemas loads the published ones by the links between them.
type ergoSchemas ergoHost

func (h ergoSchemas) Load(url string) (any, error) {
	return jsonschema.UnmarshalJSON(strings.NewReader(h.Get(strings.TrimPrefix(url, h.URL)).OK().Text))
}

func (h ergoHost) publishWhatTheRuleEnforces() {
	flow := h.Get("/agent-economy/wallet-agent-reference-flow.v0.json").
		Is("stages.#", 9, "stages.0.id", "load_policy_profile", "stages.8.id", "retain_receipt_bundle", "entrypoints.policy_check_api", h.URL+policyCheck)
	for entrypoint, tool := range map[string]string{
		"policy_schema": "read_policy_schema", "policy_check_schema": "read_policy_check_schema",
		"policy_template": "read_policy_template", "machine_api": "read_reference_flow",
	} {
		if served := h.Get(strings.TrimPrefix(flow.At("entrypoints."+entrypoint), h.URL)).OK(); served.Text != h.Tool(tool, nil).Text {
			h.T.Errorf("%s differs from %s", tool, served.Text)
		}
	}
	described := h.Get(policyCheck).Is("example_verdict.allowed", true, "example_verdict.normalized_action.amount", 0.005)

	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(ergoSchemas(h))
	schema, err := compiler.Compile(described.At("policy_contract.request_schema"))
	must(h.T, err)
	for _, c := range append(policytest.Vectors(), policytest.Faults()...) {
		err := schema.Validate(c.Request)
		onlyForItsForm := len(c.Reasons) == 1 && strings.HasSuffix(c.Reasons[0], "_has_invalid_fields")
		if c.Allowed && err != nil || onlyForItsForm && !strings.Contains(c.Name, "padded") && err == nil {
			h.T.Errorf("%s: the rule says %q, and the schema %v", c.Name, c.Reasons, err)
		}
	}
}

func (h ergoHost) holdTheCapInARace() {
	var profile hosttest.Object
	must(h.T, json.Unmarshal([]byte(h.Tool("read_policy_template", nil).Text), &profile))
	profile["daily_spend_cap"], profile["allowed_recipients"], profile["allowed_reserves"] = "0.007999999", []string{ergoSeller}, []string{ergoReserve}
	wallet := hosttest.NewWallet()
	owner, _ := h.SignIn(hosttest.NewWallet())
	agent, _ := h.SignIn(wallet)
	id := owner.Post("/api/profiles", hosttest.Object{
		"policy": profile, "agents": []string{wallet.Address}, "payerAddresses": []string{utxotest.Wallet("payer").Address()},
	}).OK().At("id")

	flows := make([]string, 30)
	for i := range flows {
		flows[i] = "/api/flows/" + agent.Post("/api/flows", hosttest.Object{"profile": id}).OK().At("id")
		agent.Post(flows[i]+"/intent", hosttest.Object{"question": "/code"}).OK()
		agent.Post(flows[i]+"/action", hosttest.Object{"fee": "0.001"}).OK()
	}
	if allowed := winnersOf(len(flows), func(i int) bool { return agent.Post(flows[i]+"/verdict", nil).At("status") == "open" }); allowed != 7 {
		h.T.Errorf("%d payments of 0.001 were allowed", allowed)
	}
	owner.Get("/api/profiles/"+id).Is("spentToday", "0.007")
}

func (h ergoHost) acceptTheRealNoteOnce() {
	note := utxotest.Recorded(h.T)
	h.explorer.Store("/api/v1/info", hosttest.Object{"height": note.ExpiryHeight - 1})
	h.explorer.Store("/api/v1/boxes/"+note.ID(), note.Box)
	accepted := winnersOf(8, func(int) bool {
		quote := h.Post("/api/sage/quote", hosttest.Object{"question": note.Question}).At("quote")
		got := h.Post("/api/sage/verify-payment", hosttest.Object{"quote": json.RawMessage(quote), "question": note.Question, "noteBoxId": note.ID()})
		if got.Refused && (got.Status != 402 || got.At("code") != "NOTE_ALREADY_ACCEPTED") {
			h.T.Errorf("got %d %s", got.Status, got.Text)
		}
		return !got.Refused
	})
	if accepted != 1 {
		h.T.Errorf("it was accepted %d times", accepted)
	}
	receipt := "/api/sage/receipt/" + note.ID()
	h.Get(receipt).Is("public_receipt_url", h.URL+receipt, "task.task_hash", note.TaskHash, "chain.payment_nano_erg", 1_000_000)
	h.Get(receipt+"0").Refusal(400, "invalid_input")
}

func winnersOf(runners int, wins func(int) bool) int32 {
	var winners atomic.Int32
	var race sync.WaitGroup
	for i := range runners {
		race.Go(func() {
			if wins(i) {
				winners.Add(1)
			}
		})
	}
	race.Wait()
	return winners.Load()
}
