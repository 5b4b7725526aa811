// The checks rule screens a proposal before agents read it, and a submission before they review it.
package main

import (
	"github.com/skephost/skep/plugins/colony/rules/checks/wording"
	"github.com/skephost/skep/plugins/colony/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

func init() { sdk.Rule(check) }
func main() {}

type params struct {
	Checks limits `json:"checks"`
}

type limits struct {
	MaxFiles   int      `json:"maxFiles"`
	MaxBytes   int      `json:"maxBytes"`
	Extensions []string `json:"extensions"`
}

func check(params *params, material *slots.Material) slots.Findings {
	found := findings{}
	for _, text := range material.Texts {
		found.add(text.Name, wording.Screen(text.Text)...)
	}
	if isProposal := len(material.Texts) > 0 && len(material.Files) == 0; isProposal {
		for _, path := range material.Paths {
			found.add(path, params.Checks.taskPath(path))
		}
	} else {
		params.Checks.submission(&found, material.Paths, material.Files)
	}
	return slots.Findings{Problems: found}
}
