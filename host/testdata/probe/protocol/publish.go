package main

import (
	"strings"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
)

type Notice struct {
	abi.Publication
	Repeats int  `json:"repeats"`
	Padding int  `json:"padding"` // bytes of data, in place of the given
	Refuse  bool `json:"refuse"`
}

type Shipment struct {
	abi.Commit
	Key    string `json:"key"`
	Refuse bool   `json:"refuse"`
}

func init() {
	sdk.Command("publish", func(_ *sdk.Call, in Notice) (sdk.OK, error) {
		var data any = in.Data
		if in.Padding > 0 {
			data = strings.Repeat("x", in.Padding)
		}
		for range 1 + in.Repeats {
			sdk.Topic(in.Topic).Publish(in.Type, data)
		}
		return doneUnless(in.Refuse)
	})
	sdk.Command("commit", func(c *sdk.Call, in Shipment) (sdk.OK, error) {
		if denial := sdk.Commit(in.Key, in.Commit, heard); denial != nil {
			return sdk.OK{}, sdk.Denied(c, denial)
		}
		return doneUnless(in.Refuse)
	})
}

func doneUnless(refuse bool) (sdk.OK, error) {
	if refuse {
		return sdk.OK{}, errAsked
	}
	return sdk.Done, nil
}
