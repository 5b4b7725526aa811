package main

import (
	"github.com/skephost/skep/examples/starter/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
)

type Params struct {
	FirstNotePoints int64 `json:"firstNotePoints"`
}

func init() { sdk.Rule(reward) }
func main() {}

func reward(params *Params, work *slots.Work) slots.Reward {
	return slots.Reward{Points: params.FirstNotePoints / work.Nth}
}
