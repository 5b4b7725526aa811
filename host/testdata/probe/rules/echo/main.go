package main

import sdk "github.com/skephost/skep/sdk-wasm"

type Told struct {
	N         int64  `json:"n"`
	Misbehave string `json:"misbehave,omitempty"`
}

type Params struct {
	Bonus int64 `json:"bonus"`
}

type Count struct {
	N int64 `json:"n"`
}

func init() { sdk.Rule(echo) }
func main() {}

func echo(params *Params, in *Told) Count {
	for in.Misbehave == "loop" {
		in.N++
	}
	if in.Misbehave == "panic" {
		panic("as told")
	}
	return Count{in.N + params.Bonus}
}
