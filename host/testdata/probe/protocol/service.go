package main

import (
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

type Request struct {
	Service sdk.Service `json:"service"`
	Path    string      `json:"path"`
	Key     string      `json:"key"`
	Body    wire.Raw    `json:"body"`
}

type Ticket struct {
	Key string `json:"key"`
}

var errNotYet = sdk.Refuse("not_yet", "the post has no outcome yet").WithStatus(503).RetryIn(time.Second)

func init() {
	sdk.Query("look", get)
	sdk.Command("get", get)
	sdk.Command("send", func(c *sdk.Call, in Request) (Ticket, error) {
		if denial := in.Service.Post(in.Key, in.Path, in.Body, heard); denial != nil {
			return Ticket{}, sdk.Denied(c, denial)
		}
		return Ticket{in.Key}, nil
	})
	sdk.Query("answer", func(c *sdk.Call, in Ticket) (map[string]any, error) {
		all := outcomes.Get(in.Key)
		if all == nil {
			return nil, errNotYet
		}
		return map[string]any{"outcome": (*all)[len(*all)-1], "caller": c.Caller}, nil
	})
}

func get(_ *sdk.Call, in Request) (map[string]any, error) {
	served := in.Service.Served()
	answer, err := told(in.Service.Get(in.Path))
	answer["served"] = served
	return answer, err
}
