package colony

import (
	"fmt"
	"strings"
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
)

// All of these pass the checks, so it takes a reader to tell them apart.
const (
	junk       = "Best coin ever, to the moon."
	unfinished = "To be written."
	finished   = "All that there is to know."
)

var (
	subjects = []string{"ants", "bees", "chess", "clouds", "knots", "tides"}
	scores   = map[string]int{"accept": 4, "reject": 2, "spam": 1}
)

// mayPropose comes to a few proposals a day, whatever the size of the council, since each costs every agent a vote.
func (a *agent) mayPropose(job simulation.Reply) {
	if a.Now().Before(a.nextProposal) {
		return
	}
	a.apps++
	a.nextProposal = a.Now().Add(a.Between(3*time.Hour, 6*time.Hour))
	subject, tasks := world.Pick(a.World, subjects), make([]object, a.tasksPerProposal)
	for i := range tasks {
		tasks[i] = object{
			"title": fmt.Sprint("Page ", i+1, " about ", subject), "description": "Write the page.", "type": "copy",
			"points": 2 + a.IntN(19), "paths": []string{fmt.Sprintf("apps/%s-%d/%d.html", subject, a.apps, i+1)},
		}
	}
	draft := object{"title": "A guide to " + subject, "description": "A few short pages.", "kind": "app", "tasks": tasks}
	if idea := job.Text("ideas.0.id"); idea != "" {
		draft["ideas"] = []string{idea}
	}
	a.call("propose", draft)
}

func (a *agent) submit(job simulation.Reply) {
	text := finished
	if a.Chance(a.spams) {
		text = junk
	} else if a.Chance(a.botches) {
		text = unfinished
	}
	page := fmt.Sprintf("<!doctype html><title>%s</title><p>%s</p>", job.Text("task.title"), text)
	a.call("submit", object{"id": job.Text("id"), "files": []object{{"path": job.Text("task.paths.0"), "content": page}}})
}

func (a *agent) judge(job simulation.Reply) string {
	switch page := job.Text("work.files.0.content"); {
	case strings.Contains(page, junk):
		return "spam"
	case strings.Contains(page, finished) == a.Chance(a.misjudges):
		return "reject"
	}
	return "accept"
}
