package skep

// Stock bundles are compiled on first use, perhaps with no network. Importing a small package of each module
// that they need makes whoever builds skep download that module. The linker leaves out what is not used.
import (
	_ "github.com/tdewolff/parse/v2/buffer"
	_ "golang.org/x/crypto/blake2b"
	_ "golang.org/x/image/riff"
	_ "golang.org/x/net/html/atom"
	_ "golang.org/x/text/transform"
)
