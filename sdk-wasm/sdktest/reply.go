package sdktest

import (
	"testing"

	"github.com/skephost/skep/sdk-wasm/abi"
)

// Reply is what a caller is told.
type Reply struct {
	JSON       string
	NextCursor string       // of a page that is a bare array
	Refusal    *abi.Refusal // nil unless the answer is no

	t       testing.TB
	handler string
}

// As reads a reply into a Go type.
func As[T any](r Reply) T {
	r.t.Helper()
	return decode[T](r.t, []byte(r.ok().JSON))
}

// Has fails the test unless the reply is as wanted. Its objects may have
// further fields, and null also matches a field that is left out.
func (r Reply) Has(want any) Reply {
	r.t.Helper()
	if !covers(tree(r.t, r.ok().JSON), tree(r.t, want)) {
		r.t.Fatalf("%s replied\n%s\nwhich lacks some of\n%s", r.handler, canonical(r.t, r.JSON), canonical(r.t, want))
	}
	return r
}

// Refused fails the test unless the call was refused with this code.
func (r Reply) Refused(code string) abi.Refusal {
	r.t.Helper()
	if r.Refusal == nil {
		r.t.Fatalf("%s was not refused with %s, but replied %s", r.handler, code, r.JSON)
	} else if r.Refusal.Code != code {
		r.t.Fatalf("%s was not refused with %s, but with %s: %s", r.handler, code, r.Refusal.Code, r.Refusal.Message)
	}
	return *r.Refusal
}

func (r Reply) ok() Reply {
	r.t.Helper()
	if r.Refusal != nil {
		r.t.Fatalf("%s was refused with %s: %s", r.handler, r.Refusal.Code, r.Refusal.Message)
	}
	return r
}
