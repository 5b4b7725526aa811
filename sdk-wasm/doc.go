// Package sdk is what skep plugins are written with.
//
// A rule is one pure function:
//
//	func init() { sdk.Rule(score) }
//
// A protocol declares its state, rule slots and timers as package variables
// and registers its handlers:
//
//	var notes = sdk.NewMap[sdk.Address, Note]("notes")
//
//	func init() { sdk.Command("write", write) }
//
//	func write(c *sdk.Call, note Note) (sdk.OK, error) {
//		notes.Set(c.Caller, &note)
//		return sdk.Done, nil
//	}
//
// Every call starts from the same memory, so package variables keep nothing
// from one call to the next. A handler that returns an error or panics leaves
// no writes, timers or postings behind.
//
// The package uses only the standard library, so plugins build offline.
package sdk
