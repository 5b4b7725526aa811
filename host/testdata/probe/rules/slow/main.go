package main

import sdk "github.com/skephost/skep/sdk-wasm"

type Count struct {
	N       int64  `json:"n"`
	Padding string `json:"padding,omitempty"`
}

func init() { sdk.Rule(func(_ *sdk.Nothing, in *Count) Count { return Count{2 * in.N, in.Padding} }) }
func main() {}
