package gateway

import (
	"runtime"
	"sync"
)

const spareThreadCount = 6

var spare struct {
	sync.Mutex
	users  int
	raised bool
}

// spareThreads lets Go run more threads than there are cores, for the length of a heavy request. Go would queue each
// step of a commit behind that work for 10 ms or more, where the kernel runs a thread that has just woken first.
// At other times they would only cost CPU. A limit other than the cores, as from a quota, is left alone.
func spareThreads() (done func()) {
	cores := runtime.NumCPU()
	spare.Lock()
	defer spare.Unlock()
	if spare.users++; runtime.GOMAXPROCS(0) == cores {
		runtime.GOMAXPROCS(cores + spareThreadCount)
		spare.raised = true
	}
	return func() {
		spare.Lock()
		defer spare.Unlock()
		if spare.users--; spare.users == 0 && spare.raised {
			runtime.GOMAXPROCS(cores)
			spare.raised = false
		}
	}
}
