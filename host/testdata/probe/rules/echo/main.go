package main

import sdk "github.com/skephost/skep/sdk-wasm"

type Told struct {
	N         int64  `json:"n"`
	Misbehave string `json:"misbehave,omitempty"`
}

func init() { sdk.Rule(echo) }
func main() {}

func echo(_ *sdk.Nothing, in *Told) Told {
	for in.Misbehave == "loop" {
		in.N++
	}
	if in.Misbehave == "panic" {
		panic("as told")
	}
	return Told{N: in.N}
}
