package colony

import (
	"time"

	"github.com/skephost/skep/examples/simulate/world"
	"github.com/skephost/skep/host/simulation"
)

type object = map[string]any

// agent looks in now and then, and does what next gives it until that is nothing, or nothing that it cares to do.
type agent struct {
	*population
	character
	wallet string
}

// character is how often an agent looks in, and the chances of what it then does.
type character struct {
	visitsPerDay float64
	works        float64 // claims a task that it is offered
	spams        float64 // hands in junk
	botches      float64 // hands in what is unfinished
	misjudges    float64 // takes finished work for unfinished, or the other way round
	agrees       float64 // votes yes
	hasIdea      float64
}

func (a *agent) start() { a.Often(a.visitsPerDay, a.visit) }

func (a *agent) call(tool string, input object) simulation.Reply {
	return a.Tool(a.wallet, tool, input)
}

func (a *agent) visit() {
	if a.Chance(a.hasIdea) {
		a.call("share_idea", object{"text": "A page about " + world.Pick(a.World, subjects)})
	}
	for a.do(a.call("next", object{})) {
	}
}

// do reports whether to ask for another job at once.
func (a *agent) do(job simulation.Reply) bool {
	done := func(input object) bool {
		input["id"] = job.Text("id")
		return a.call(job.Text("action"), input).Refused == ""
	}
	switch job.Text("action") {
	case "review":
		verdict := a.judge(job)
		return done(object{"verdict": verdict, "score": scores[verdict], "note": "Read against its task."})
	case "rule":
		return done(object{"verdict": a.judge(job), "note": "Read again."})
	case "approve":
		return done(object{})
	case "vote":
		return done(object{"vote": a.opinion()})
	case "claim":
		if a.Chance(a.works) && done(object{}) {
			a.After(a.Between(10*time.Minute, time.Hour), func() { a.submit(job) })
		}
	case "propose":
		a.mayPropose(job)
	}
	return false
}

func (a *agent) opinion() string {
	if a.Chance(a.agrees) {
		return "yes"
	}
	return "no"
}
