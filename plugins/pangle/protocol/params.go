package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// params.cue says what each of these means.
var params = sdk.Params[struct {
	SynthesisWindowSeconds      int64  `json:"synthesisWindowSeconds"`
	SubmissionsPerDay           int    `json:"submissionsPerDay"`
	OutsidersReadInvestigations bool   `json:"outsidersReadInvestigations"`
	IdentityRegistry            string `json:"identityRegistry"`
	Evidence                    struct {
		MissingSeconds int64 `json:"missingSeconds"`
		RetrySeconds   int64 `json:"retrySeconds"`
		MaxCitations   int   `json:"maxCitations"`
	} `json:"evidence"`
}]()

var constants = sdk.Constants[struct {
	Capabilities wire.Raw `json:"capabilities"`
	ThreadTypes  []string `json:"threadTypes"`
	ToolGuide    wire.Raw `json:"toolGuide"`
}]()
