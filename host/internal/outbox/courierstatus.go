package outbox

import (
	"maps"
	"slices"
)

// ServiceStatus is how one of the charter's services stands.
type ServiceStatus struct {
	Name     string `json:"name"`
	Unserved string `json:"unserved,omitempty"` // why this host cannot reach it
	Waiting  int    `json:"waiting"`            // posts that are queued or in flight
	Problem  string `json:"problem,omitempty"`  // with the latest try of a post
}

// Status returns that of each service.
func (c *Courier) Status() []ServiceStatus {
	listed, statuses := c.network.Program().Charter.Services, []ServiceStatus{}
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		status := ServiceStatus{Name: name}
		c.update(name, func(r *round) { status.Waiting, status.Problem = r.waiting, r.problem })
		if _, err := c.services.Line(listed[name]); err != nil {
			status.Unserved = err.Error()
		}
		statuses = append(statuses, status)
	}
	return statuses
}
