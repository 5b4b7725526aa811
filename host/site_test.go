package host_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/skephost/skep/host"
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

func git(t *testing.T, dir string, args ...string) (string, error) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	output, err := exec.Command("git", append([]string{"-C", dir}, args...)...).CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

// wantRepository waits for a repository to reach a commit, and has git check it.
func wantRepository(t *testing.T, dir, head string) {
	t.Helper()
	hosttest.Eventually(t, "the repository is whole", func() bool {
		at, _ := git(t, dir, "rev-parse", "HEAD")
		complaints, err := git(t, dir, "fsck", "--strict", "--full")
		return at == head && complaints == "" && err == nil
	})
}

func TestCommitsMakeARepositoryThatGitCanCloneAndTheHostCanRebuild(t *testing.T) {
	h := startProbe(t)
	first := ship(t, h, shipment("one", "apps/a/index.html", "one", "apps/a.txt", "sorts before the directory", "apps/a-b/x.js", ""))
	second := shipment("two", "apps/a/index.html", "two")
	second["author"], second["message"] = "Zoë", "Two\x1b[2J\x00\n\nparent 0000"
	second["files"] = append(second["files"].([]object), object{"path": "ads/b.png", "content": "AP8=", "encoding": "base64"})
	head := ship(t, h, second)
	wantReplays(t, h)

	bare, clone := filepath.Join(h.Config.Data, "sites", "probe.git"), t.TempDir()
	wantRepository(t, bare, head)
	if output, err := git(t, clone, "clone", h.URL+"/site/.git", "."); err != nil {
		t.Fatal(output)
	}
	log, err := git(t, clone, "log", "--format=%H %an: %s")
	if want := head + " Zoë: Two\ufffd[2J\ufffd\n" + first + " frog.ai: Ship one"; err != nil || log != want {
		t.Errorf("the log is\n%s\nwant\n%s", log, want)
	}
	for path, want := range map[string]string{"apps/a/index.html": "two", "apps/a-b/x.js": "", "ads/b.png": "\x00\xff"} {
		if content, err := os.ReadFile(filepath.Join(clone, path)); err != nil || string(content) != want {
			t.Errorf("%s has %q, %v", path, content, err)
		}
	}

	must(t, os.RemoveAll(bare))
	head = ship(t, h, shipment("three", "c", "3"))
	wantRepository(t, bare, head)

	// What a crash can leave: an empty object, and a branch that is behind.
	h.Stop()
	emptied := filepath.Join(bare, "objects", first[:2], first[2:])
	must(t, os.Remove(emptied))
	must(t, os.WriteFile(emptied, nil, 0o400))
	must(t, os.WriteFile(filepath.Join(bare, "refs", "heads", "main"), []byte(first+"\n"), 0o600))
	h.Restart()
	wantRepository(t, bare, head)
	if output, err := git(t, clone, "pull", "--ff-only"); err != nil || !strings.Contains(output, "create mode 100644 c") {
		t.Error(output)
	}
}

func TestABadCommitIsDeniedAndLeavesNoTrace(t *testing.T) {
	h := startProbe(t)
	ship(t, h, shipment("first", "dir/file", "x"))
	h.Post("/commit", shipment("first", "other", "")).Refusal(400, "duplicate_key")
	for _, path := range []string{
		"", "/a", "a/", "a//b", "..", "a/../b", ".git/config", "a/.GIT/b", "git~1/x", "a.", "a b", `a\b`, "a\x00", "é",
		strings.Repeat("a", 256), strings.Repeat("a/", 16) + "a",
	} {
		h.Post("/commit", shipment("next", "fine", "", path, "")).Refusal(400, "not_allowed").Says("a path has")
	}
	with := func(field string, value any) object {
		commit := shipment("next", "fine", "")
		commit[field] = value
		return commit
	}
	for phrase, commits := range map[string][]object{
		"both a file and a directory": {shipment("next", "fine", "", "dir", ""), shipment("next", "dir/file/x", ""), shipment("next", "a", "", "a/b", "")},
		"this path twice":             {shipment("next", "a", "", "a", "")},
		"an author has":               {with("author", ""), with("author", "a <b>"), with("author", "a\ncommitter b")},
		"a message has":               {with("message", " ")},
		"1 to 100 files":              {shipment("next")},
		"base64":                      {with("files", []object{{"path": "a", "content": "!", "encoding": "base64"}}), with("files", []object{{"path": "a", "encoding": "hex"}})},
		"an effect's key":             {with("key", "")},
	} {
		for _, commit := range commits {
			h.Post("/commit", commit).Refusal(400, "not_allowed").Says(phrase)
		}
	}
	h.Post("/commit", with("refuse", true)).Refusal(400, "asked_to")
	ship(t, h, shipment("next", "dir/other", "y"))
	h.Get("/site/fine").Refusal(404, "not_found")
	h.Get("/site/dir/file").OK()
}

func TestTheCharterAllowsAndBoundsCommits(t *testing.T) {
	d := deskOf(t, startProbe(t, func(c *host.Config) { c.Networks["probe"] = host.NetworkConfig{} }))
	large := func(n int) object { return shipment(fmt.Sprint(n), "a", strings.Repeat("x", 1000)) }
	d.Post("/commit", large(1)).Refusal(400, "not_allowed").Says("site.maxBytesPerDay")
	d.ship(amend(`{"site":{"maxBytesPerDay":2000}}`))
	ship(t, d.Host, large(1))
	d.Post("/commit", large(2)).Refusal(400, "over_cap").Says("site.maxBytesPerDay", "retryAfter")
	d.Clock.Skip(24 * time.Hour)
	ship(t, d.Host, large(2))
}

func TestASiteIsServedFromItsOwnOriginAndRunsOnlyInAFrame(t *testing.T) {
	h := startProbe(t)
	h.Post("/commit", shipment("app", "app/index.html", "<p>hi", "app/a.js", "1", "app/page.xhtml", "<p>")).OK()
	site := hosttest.Client{T: t, URL: h.Server.Networks()[0].Site}
	if strings.HasPrefix(site.URL, h.URL+"/") {
		t.Fatalf("the site is at %s", site.URL)
	}
	for path, contentType := range map[string]string{
		"/app": "text/html; charset=utf-8", "/app/": "text/html; charset=utf-8", "/app/a.js?v=1": "text/javascript; charset=utf-8", "/app/page.xhtml": "application/octet-stream",
	} {
		reply := h.Get("/site" + path).OK()
		wantHeader(t, reply, "Content-Type", contentType)
		wantHeader(t, reply, "X-Content-Type-Options", "nosniff")
	}
	wantHeader(t, site.Get("/app/").Says("<p>hi"), "Content-Disposition", "attachment")
	wantHeader(t, site.With("Sec-Fetch-Dest", "iframe").Get("/app/").Says("<p>hi"), "Content-Disposition", "")
	site.With("Sec-Fetch-Dest", "document").Get(`/app/?q="><i>`).Says(`<iframe`, `src="/probe/app/?q=`).Hides("<p>hi", "<i>")

	for _, path := range []string{"/", "/peek", "/app/%2e%2e/app/a.js", "/.git/config", "/.git/objects/", "/.git/objects/%2e%2e/config"} {
		site.Get(path).Refusal(404, "not_found")
	}
	if status := site.Post("/app/a.js", "2").Status; status != 405 {
		t.Errorf("a POST gets %d", status)
	}

	config := hosttest.Config(t)
	config.PublicURL, config.Sites.PublicURL = "https://agents.example", "https://Agents.example:443/"
	wantRefusal(t, config, "must be another origin", probeFile(t, nil))
}

func TestAFloodOfVisitsIsSlowedAndOneOfMessagesIsCutOff(t *testing.T) {
	h := startProbe(t, func(c *host.Config) {
		c.Sites.Limit, c.Limits.Address = host.Rate{Burst: 1, PerSecond: 20}, host.Rate{Burst: 3, PerSecond: 0.001}
	})
	h.Post("/commit", shipment("app", "a", "")).OK()
	site, began := hosttest.Client{T: t, URL: h.Server.Networks()[0].Site}, time.Now()
	for range 4 {
		site.Get("/a").OK()
	}
	if took := time.Since(began); took < 140*time.Millisecond {
		t.Errorf("four visits took %s", took)
	}
	listen(t, h, "global").says("{}").isClosed(websocket.StatusTryAgainLater)
}
