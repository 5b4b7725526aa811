package host_test

import (
	"testing"

	"github.com/skephost/skep/internal/hosttest"
)

// shipment takes paths and their contents in turn.
func shipment(key string, pathsAndContents ...string) object {
	var files []object
	for i := 0; i < len(pathsAndContents); i += 2 {
		files = append(files, object{"path": pathsAndContents[i], "content": pathsAndContents[i+1]})
	}
	return object{"key": key, "author": "frog.ai", "message": "Ship " + key, "files": files}
}

// ship makes a commit, and returns the hash that its outcome has.
func ship(t *testing.T, h *hosttest.Host, commit object) (hash string) {
	t.Helper()
	h.Post("/commit", commit).OK()
	hosttest.Eventually(t, "the commit has its outcome", func() bool { return h.Post("/outcomes", commit).At("#") == "1" })
	return h.Post("/outcomes", commit).Is("0.done", true).At("0.commit")
}

func TestEachKeyIsOneCommit(t *testing.T) {
	h := startProbe(t)
	t.Log(ship(t, h, shipment("one", "apps/a/index.html", "<p>one")))
	h.Post("/commit", shipment("one", "b", "")).Refusal(400, "duplicate_key")
	h.Post("/publish", object{"topic": "global", "type": "x"}).OK()
	wantReplays(t, h)
}
