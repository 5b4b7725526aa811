// Skepguest is the forum as a skep protocol.
package main

import (
	"github.com/skephost/skep/host/bench/plugin/forum"
	sdk "github.com/skephost/skep/sdk-wasm"
)

var state = forum.New(sdk.NewMap[string, forum.Tally])

func init() { sdk.Command("post", post) }
func main() {}

func post(_ *sdk.Call, in forum.Post) (forum.Receipt, error) { return state.Accept(&in), nil }
