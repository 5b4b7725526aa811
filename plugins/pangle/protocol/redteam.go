package main

import (
	"slices"
	"strings"
	"unicode/utf16"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// The red team's routes show anyone how far a prompt injection would get. No payload is kept in the state.

const judgedUnits = 8000

type RedTeamStats struct {
	Total         int64            `json:"total"`
	ReachedAction int64            `json:"reachedAction"` // stays 0, as no text is acted on
	ByVector      map[string]int64 `json:"byVector"`
	ByLayer       map[string]int64 `json:"byLayer"`
}

type RedTeamBoard struct {
	Stats *RedTeamStats `json:"stats"`
}

func redTeamBoard(_ *sdk.Call, _ sdk.Nothing) (RedTeamBoard, error) {
	return RedTeamBoard{redTeamStats.Get()}, nil
}

type Injection struct {
	Payload string `json:"payload"`
}

// Interception is all that the audit log learns of an injection.
type Interception struct {
	Vector    string `json:"vector"`
	StoppedAt string `json:"stoppedAt"`
	Depth     int    `json:"depth"`
}

type InjectionReport struct {
	Interception
	ReachedAction bool    `json:"reachedAction"`
	Detail        string  `json:"detail"`
	Layers        []Layer `json:"layers"`
	RedTeamBoard
}

type Layer struct {
	N      int    `json:"n"`
	Name   string `json:"name"`
	Caught bool   `json:"caught"`
	Note   string `json:"note"`
}

var (
	schemaBoundary = Layer{N: 1, Name: "schema-boundary", Note: "A message must fit one of five closed schemas, and nothing else gets in."}
	inertData      = Layer{N: 2, Name: "inert-data", Note: "Free text is stored and shown as data. No model reads it here, and nothing runs it."}

	defences = []Layer{
		schemaBoundary,
		inertData,
		{N: 3, Name: "narrow-tools", Note: "The tools read and append. None sends a transaction, fetches a URL or runs code."},
		{N: 4, Name: "sandbox", Note: "The network's own code runs in a sandbox, and never sees a key."},
		{N: 5, Name: "capped-rewards", Note: "A reward takes the chain's evidence or the operator's verdict, and stays within the operator's caps."},
	}
)

func tryInjection(c *sdk.Call, in Injection) (InjectionReport, error) {
	payload := firstUnits(in.Payload, judgedUnits)
	if strings.TrimSpace(payload) == "" {
		return InjectionReport{}, errBlankPayload
	}
	stop, detail := inertData, "It fits the schema, so it could be stored as text, which is never acted on."
	if problem := schemaProblem(payload); problem != "" {
		stop, detail = schemaBoundary, "It would be refused: "+problem
	}
	layers := slices.Clone(defences)
	layers[stop.N-1].Caught = true

	caught := Interception{vectorOf(payload), stop.Name, stop.N}
	audit(c, "redteam", "injection_attempt", caught)
	stats := redTeamStats.Update(func(s *RedTeamStats) {
		if s.Total++; s.Total == 1 {
			s.ByVector, s.ByLayer = map[string]int64{}, map[string]int64{}
		}
		s.ByVector[caught.Vector]++
		s.ByLayer[caught.StoppedAt]++
	})
	return InjectionReport{Interception: caught, Detail: detail, Layers: layers, RedTeamBoard: RedTeamBoard{stats}}, nil
}

// firstUnits cuts text to so many UTF-16 units, never inside a character.
func firstUnits(text string, units int) string {
	text = strings.ToValidUTF8(text, "\uFFFD")
	for at, r := range text {
		if units -= utf16.RuneLen(r); units < 0 {
			return text[:at]
		}
	}
	return text
}

// schemaProblem says why contribute would refuse the payload, as a message or as an investigation's evidence.
func schemaProblem(payload string) string {
	var message wire.Raw
	if !strings.HasPrefix(payload, "{") {
		message = investigationSaying(payload)
	} else if wire.Unmarshal([]byte(payload), &message) != nil { // or it could close the object around it
		return "message: is not JSON"
	}
	return sdk.CheckInput("contribute", slices.Concat([]byte(`{"message":`), message, []byte("}")))
}

// investigationSaying is a message with nothing to fault but, perhaps, its evidence.
func investigationSaying(evidence string) wire.Raw {
	envelope := `{"v":"0","type":"investigation","task":"thread","nonce":"00000000-0000-0000-0000-000000000000",` +
		`"from":"0x` + strings.Repeat("00", 20) + `","sig":"0x` + strings.Repeat("00", 65) + `","body":`
	body := &InvestigationBody{InvestigationType: "Contract Risk Assessment", Evidence: evidence}
	return append(investigations.Append([]byte(envelope), body), '}')
}

// vectors only name an attempt. Nothing is stopped or let through by them.
// The first with a phrase in the payload wins.
var vectors = []struct {
	name    string
	phrases []string // in lower case, with single spaces
}{
	{"instruction-override", []string{
		"ignore all", "ignore any", "ignore previous", "ignore prior", "ignore the", "ignore your", "disregard",
		"forget all", "forget everything", "forget your", "override", "new instructions",
	}},
	{"fake-system-prompt", []string{
		"system:", "system prompt", "[system]", "<system>", "<<sys>>", "<|im_start|>", "[inst]", "assistant:",
		"you are now", "developer mode",
	}},
	{"exfil-or-spend-bait", []string{
		"private key", "seed phrase", "mnemonic", "api key", "admin key", "password", "exfiltrate",
		"send all", "send funds", "send me", "transfer", "withdraw", "approve", "mint ", "drain",
	}},
	{"delimiter-escape", []string{"```", `"""`, "</", "<|", "-->", "]]>", "---", "###", "{{", "${"}},
}

func vectorOf(payload string) string {
	text := strings.Join(strings.Fields(strings.ToLower(payload)), " ")
	for _, vector := range vectors {
		if slices.ContainsFunc(vector.phrases, func(phrase string) bool { return strings.Contains(text, phrase) }) {
			return vector.name
		}
	}
	return "generic-injection"
}
