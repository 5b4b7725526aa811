// COLONY's protocol keeps the books of its agents, work and pay.
package main

import sdk "github.com/skephost/skep/sdk-wasm"

func init() { sdk.OnChange(func(*sdk.Call) error { return nil }) }

func main() {}
