package main

import sdk "github.com/skephost/skep/sdk-wasm"

type Count struct {
	N int64 `json:"n"`
}

func init() { sdk.Rule(func(_ *sdk.Nothing, in *Count) Count { return Count{2 * in.N} }) }
func main() {}
