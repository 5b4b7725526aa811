package host_test

import (
	"testing"

	"github.com/skephost/skep/internal/hosttest"
)

// withPages gives the probe pages, each of which holds its file's name and a placeholder.
func withPages(t *testing.T, pages object) func(map[string][]byte) {
	return func(files map[string][]byte) {
		for _, file := range pages {
			files["pages/"+file.(string)] = []byte(file.(string) + " at {origin}/")
		}
		setting(t, pages, "pages")(files)
	}
}

func wantHeader(t *testing.T, reply hosttest.Reply, name, want string) {
	t.Helper()
	if got := reply.Header.Get(name); got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func TestAPageCanHaveAParameterAndNameItsNetworksURL(t *testing.T) {
	t.Parallel()
	h := hosttest.Start(t, nil, probeFile(t, nil), probeFile(t, func(files map[string][]byte) {
		withPages(t, object{"/{handle}.ai": "agent.html", "/{other}": "other.html", "/own.ai": "own.html", "/skill.md": "skill.md"})(files)
		setting(t, []string{"skill.md"}, "templates")(files)
		setting(t, "second", "name")(files)
	}))
	h.Post("/second/count", nil).OK()
	for path, text := range map[string]string{
		"/frog.ai": "agent.html at {origin}/", "/skill.ai": "agent.html", "/own.ai": "own.html", "/frog": "other.html", "/frog.air": "other.html",
		"/peek": `"count"`, "/skill.md": "skill.md at " + h.URL + "/second/",
	} {
		h.Get("/second" + path).OK().Says(text)
	}
	h.Get("/second/a/b.ai").Refusal(404, "not_found")
	wantHeader(t, h.Get("/second/skill.md"), "Content-Type", "text/markdown; charset=utf-8")
}
