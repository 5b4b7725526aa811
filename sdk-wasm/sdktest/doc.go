// Package sdktest runs a rule or a protocol natively, under go test. Put the
// test in the module's own main package, whose init has registered the code.
//
//	worth := sdktest.Rule[Worth](t, `{"reward": 10}`, Work{Kind: "discovery"})
//
//	net := sdktest.Start(t, `{"reward": 10}`)
//	alice := net.SignIn("alice", "signIn")
//	alice.Call("post", Note{Text: "hello"}).Has(`{"points": 10}`)
//	alice.Try("post", Note{Text: "hello"}).Refused("posted_already")
//	net.Advance(time.Hour)
//
// Wherever the kit takes params, an input or an expected reply, a string is
// JSON text, nil is {}, and any other value is written as the SDK would write it.
// Tests may run in parallel.
//
// # What it leaves out
//
// The kit reads no CUE and runs no WebAssembly. Scenarios, which skep test runs
// on the real host, cover what follows from that:
//
//   - Params have no defaults, and nothing is held to a schema, contract or guard.
//     [github.com/skephost/skep/sdk-wasm.CheckInput] passes everything.
//   - [github.com/skephost/skep/sdk-wasm.Calldata] gives the method and its arguments as text, and encodes nothing.
//   - Handlers are called by name and in any role, with no tools, routes or signed messages.
//     Every topic exists, and so does a site, whose commits have made-up hashes.
//   - There is no charter. Every asset can be issued, every effect is allowed and
//     nothing is capped; [Network.DenyNextPosting] stands in for a cap.
//   - There is no fuel, and of the limits on size only those on keys.
//   - A timer or outcome that fails ends the test, where the host would try again.
//   - Package variables outlive a call, where the host would reset them.
package sdktest
