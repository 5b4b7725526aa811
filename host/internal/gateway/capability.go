package gateway

import (
	"crypto/subtle"
	"net/http"

	"github.com/skephost/skep/host/internal/bundle"
	"github.com/skephost/skep/host/internal/jsontree"
)

// takeCapability checks the one in an input, and removes it.
func (s *surface) takeCapability(form *bundle.Capability, wallet string, input jsontree.Object) error {
	shown, _ := input[form.Field].(string)
	subject, _ := input[form.Subject].(string)
	if subtle.ConstantTimeCompare([]byte(shown), []byte(s.network.Capability(wallet, subject))) == 0 {
		return refuse(http.StatusForbidden, "bad_capability", form.Field+": is not the one that this wallet was given for this "+form.Subject)
	}
	delete(input, form.Field)
	return nil
}

// withCapability leaves alone a reply that names no subject.
func (s *surface) withCapability(form *bundle.Capability, wallet string, body []byte) []byte {
	parsed, _ := jsontree.Parse(body)
	reply, _ := parsed.(jsontree.Object)
	subject, _ := reply[form.Subject].(string)
	if subject == "" {
		return body
	}
	reply[form.Field] = s.network.Capability(wallet, subject)
	return jsontree.Canonical(reply)
}
