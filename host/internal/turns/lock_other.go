//go:build !unix || aix || solaris

package turns

import "os"

func lockedByAnother(*os.File) bool { return false }
