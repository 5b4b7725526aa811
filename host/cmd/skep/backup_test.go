package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/skephost/skep/internal/pangletest"
)

func says(t *testing.T, phrase string, args ...string) {
	t.Helper()
	if printed := succeeds(t, "", args...); !strings.Contains(printed, phrase) {
		t.Errorf("skep %q printed\n%s\nwhich lacks %q", args, printed, phrase)
	}
}

func TestABackupTakenUnderLoadRestoresAndVerifies(t *testing.T) {
	t.Parallel()
	dir, config := t.TempDir(), filepath.Join(repository, "examples", "load-test.cue")
	in := func(name string) string { return filepath.Join(dir, name) }
	process, network := serve(t, "pangle", "--data", in("live"), "--config", config)
	network.Get("/_skep/ready").OK()

	var load sync.WaitGroup
	acknowledged := make(chan string, 1<<20)
	for range 4 {
		a := pangletest.Join(network)
		load.Go(func() { contributeUntilCutOff(a, acknowledged) })
	}
	var before []string
	for range 200 {
		before = append(before, <-acknowledged)
	}
	says(t, "and the keys operator.key", "backup", "-o", in("b"), "--data", in("live"), "--host", network.URL)
	says(t, "It lacks operator.key", "backup", "-o", in("keyless"), "--data", dir, "--host", network.URL)
	network.Get("/_skep/backup").Refusal(401, "unauthorized")
	network.Get("/_skep/metrics").Refusal(401, "unauthorized")
	network.AsOperator().Get("/_skep/metrics").Says(`skep_call_seconds_count{handler="contribute",network="pangle",outcome="ok"}`, `skep_paused{network="pangle"} 0`)
	must(t, process.Process.Kill())
	load.Wait()

	whole, err := os.ReadFile(in("b"))
	must(t, err)
	flipped := slices.Clone(whole)
	flipped[len(whole)/2] ^= 1
	for phrase, content := range map[string][]byte{
		"damaged":            flipped,
		"cut short":          whole[:len(whole)-1],
		"not a file that":    whole[1:],
		"does not read; use": []byte(strings.Replace(string(whole), "backup 1", "backup 2", 1)),
	} {
		must(t, os.WriteFile(in("bad"), content, 0o600))
		fails(t, phrase, "", "restore", in("bad"), "--data", in("restored"))
		if left, _ := os.ReadDir(in("restored")); len(left) > 0 {
			t.Fatalf("a backup that is %s left %v", phrase, left)
		}
	}
	fails(t, "never replaces", "", "restore", in("b"), "--data", in("live"))
	fails(t, "is not a backup", "", "backup", "-o", in("live/operator.key"), "--data", in("live"))
	succeeds(t, "", "restore", in("b"), "--data", in("restored"))
	succeeds(t, "", "export", "pangle", "--data", in("restored"), "-o", in("e"))
	succeeds(t, "", "verify", in("e"))

	// A backup of a directory at rest is as good.
	succeeds(t, "", "backup", "-o", in("b"), "--data", in("restored"))
	succeeds(t, "", "restore", in("b"), "--data", in("again"))
	_, network = serve(t, "--data", in("again"), "--config", config)
	for _, thread := range before {
		network.AsOperator().Get("/admin/api/thread/"+thread).Is("messages.0.threadId", thread)
	}
	succeeds(t, "", "propose", "pangle", "--set", "rewards.discovery=7", "--no-replay", "-o", in("c"), "--host", network.URL)
	succeeds(t, "", "sign", in("c"), "--key", in("again/operator.key"), "--yes")
	succeeds(t, "", "apply", in("c"), "--host", network.URL)
}
