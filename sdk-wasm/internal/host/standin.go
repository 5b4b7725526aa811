package host

// These go unused in WebAssembly. They are there too, so that a module's tests pass go vet for that target.

// Native stands in for the host when a module's code runs as an ordinary Go program.
var Native = func(function string, _, _ []byte) []byte {
	panic("sdk: " + function + " was called outside a skep host")
}

// Module is the other direction: what a host can do to the code that is linked with it. Package sdk fills it in.
var Module struct {
	SetUp, Call func(input []byte)
	// Redeclaring runs code that may declare state under names which the module has taken.
	Redeclaring func(run func())
}
