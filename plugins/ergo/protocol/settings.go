package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// params.cue says what each of these means.
var params = sdk.Params[struct {
	Seller struct {
		Address      string `json:"address"`
		ReserveBoxID string `json:"reserveBoxId"`
		Price        string `json:"price"`
	} `json:"seller"`
	QuoteSeconds int64 `json:"quoteSeconds"`
	NoteBlocks   int   `json:"noteBlocks"`
	Premium      struct {
		Commands        []string `json:"commands"`
		CodePhrases     []string `json:"codePhrases"`
		ResearchPhrases []string `json:"researchPhrases"`
		LongerThan      int      `json:"longerThan"`
		FollowUps       []string `json:"followUps"`
		AfterTurns      int      `json:"afterTurns"`
	} `json:"premium"`
	ProfilesPerOwner int    `json:"profilesPerOwner"`
	ExplorerSite     string `json:"explorerSite"`
}]()

var constants = sdk.Constants[struct {
	Paths struct {
		Verify  string `json:"verify_api"`
		Receipt string `json:"receipt_api_template"`
	} `json:"paths"`
	Contract      wire.Raw `json:"contract"`
	Example       wire.Raw `json:"example"`
	Template      wire.Raw `json:"template"`
	ProfileSchema wire.Raw `json:"profileSchema"`
	RequestSchema wire.Raw `json:"requestSchema"`
	ReferenceFlow wire.Raw `json:"referenceFlow"`
}]()

func serve(document *wire.Raw) sdk.Handler[sdk.Nothing, wire.Raw] {
	return func(*sdk.Call, sdk.Nothing) (wire.Raw, error) { return *document, nil }
}
