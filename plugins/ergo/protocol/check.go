package main

import (
	"github.com/skephost/skep/plugins/ergo/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// maxCheckBytes does for the tool what a schema does for the route.
const maxCheckBytes = 64 << 10

// Verdict is a judgement in its published form.
type Verdict struct {
	Type string `json:"type"`
	OK   bool   `json:"ok"`
	slots.Judgement
	CheckedAt string   `json:"checked_at"`
	Summary   string   `json:"summary"`
	Contract  wire.Raw `json:"policy_contract"`
}

func verdictOn(c *sdk.Call, request slots.Request) *Verdict {
	verdict := &Verdict{
		Type: "ergo.agent_economy.wallet_agent_policy_verdict.v0", OK: true, Judgement: *policyRule.Run(request),
		CheckedAt: c.Now.Format("2006-01-02T15:04:05.000Z"), Contract: constants.Contract,
		Summary: "policy_blocks_or_requires_more_information",
	}
	if verdict.Allowed {
		verdict.Summary = "policy_allows_exact_testnet_action"
	}
	return verdict
}

type checkBody struct {
	Profile  wire.Raw `json:"profile"`
	Proposed wire.Raw `json:"proposed_action"`
	Action   wire.Raw `json:"action"`
}

var (
	checkBodyCodec = wire.For[checkBody]()
	valuesCodec    = wire.For[[]wire.Raw]()
	verdictCodec   = wire.For[Verdict]()
)

// requestIn takes any JSON.
func requestIn(body wire.Raw) slots.Request {
	var parts checkBody
	_ = checkBodyCodec.Decode(body, &parts) // what is no object has no parts
	if parts.Profile == nil {
		parts.Profile = body
	}
	if parts.Proposed == nil {
		parts.Proposed = parts.Action
	}
	order := slots.KeyOrder{Profile: keysOf(parts.Profile), Action: keysOf(parts.Proposed)}
	return slots.Request{Profile: parts.Profile, Action: parts.Proposed, KeyOrder: order}
}

func checkPolicy(c *sdk.Call, body wire.Raw) (*Verdict, error) {
	if len(body) > maxCheckBytes {
		return nil, errTooLarge
	}
	return verdictOn(c, requestIn(body)), nil
}

type Verbatim struct {
	Body string `json:"body"`
}

func checkPolicyText(c *sdk.Call, in Verbatim) (wire.Raw, error) {
	// In a list, the body nests as deeply as it will in the rule's input.
	var values []wire.Raw
	if valuesCodec.Decode([]byte("["+in.Body+"]"), &values) != nil || len(values) != 1 {
		c.SetStatus(400)
		return wire.Raw(`{"ok":false,"error":"invalid_json"}`), nil
	}
	return verdictCodec.Append(nil, verdictOn(c, requestIn(values[0]))), nil
}

type Description struct {
	OK             bool     `json:"ok"`
	Description    string   `json:"description"`
	Contract       wire.Raw `json:"policy_contract"`
	ExampleRequest wire.Raw `json:"example_request"`
	ExampleVerdict *Verdict `json:"example_verdict"`
}

func describePolicyCheck(c *sdk.Call, _ sdk.Nothing) (*Description, error) {
	const use = "POST a profile and a proposed_action here, and read allowed in the verdict: a denial has the status 200 too. " +
		"Nothing is stored, signed or sent."
	return &Description{true, use, constants.Contract, constants.Example, verdictOn(c, requestIn(constants.Example))}, nil
}
