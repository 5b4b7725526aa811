package main

import (
	"github.com/skephost/skep/examples/starter/slots"
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type Note struct {
	Text string `json:"text"`
}

var (
	notes       = sdk.NewMap[int64, Note]("notes")
	noteNumbers = sdk.NewSequence("noteNumbers")
	notesPosted = sdk.NewMap[sdk.Address, int64]("notesPosted")
	rewardRule  = sdk.NewSlot[slots.Work, slots.Reward]("reward")
)

func init() {
	sdk.Command("signIn", signIn)
	sdk.Command("post", post)
	sdk.Query("read", func(*sdk.Call, sdk.Nothing) ([]*Note, error) { return notes.All().Descending().First(20), nil })
}

func main() {}

func signIn(c *sdk.Call, _ sdk.Nothing) (sdk.OK, error) {
	if !notesPosted.Has(c.Caller) {
		notesPosted.Set(c.Caller, new(int64))
	}
	sdk.SetAccess(c.Caller, abi.AccessGranted)
	return sdk.Done, nil
}

func post(c *sdk.Call, note Note) (*slots.Reward, error) {
	notes.Insert(noteNumbers.Next(), &note)
	reward := rewardRule.Run(slots.Work{Nth: *notesPosted.Update(c.Caller, func(n *int64) { *n++ })})
	if reward.Points > 0 {
		if denial := sdk.Asset("POINT").Issue(c.NewID("note_"), c.Caller, sdk.Tokens(reward.Points, 0)); denial != nil {
			return nil, sdk.Denied(c, denial) // which undoes the whole call
		}
	}
	return reward, nil
}
