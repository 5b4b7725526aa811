package sdktest_test

import (
	"testing"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

const oracle = sdk.Service("oracle")

var answered = sdk.NewCallback("answered")

func init() {
	asCommand("consult", func(_ *sdk.Call, in order) *abi.Denial { return oracle.Post("k", in.Key, 7, answered) })
	answered.Handle(func(_ *sdk.Call, o abi.Outcome) error { return hear(o.Body, o.Done, o.Status) })
}

func TestAServiceAnswersAsTheTestSays(t *testing.T) {
	net := sdktest.Start(t, nil)
	net.Services[oracle] = &sdktest.Service{Bodies: map[string]string{"/a?b": "c"}}
	net.Do(func() {
		if !oracle.Served() || oracle.Get("/a?b").Get().Body != "c" || !oracle.Get("/a").Absent() {
			t.Error("the service does not answer as it was told to")
		}
		if oracle.Get("/..").Unavailable() != abi.ReasonMalformed || sdk.Service("other").Get("/").Unavailable() != abi.ReasonNotServed {
			t.Error("what no host would fetch is not unavailable")
		}
	})

	anyone := net.Public()
	anyone.Try("consult", order{Key: "/.."}).Refused(abi.DeniedNotAllowed)
	anyone.Call("consult", order{Key: "/ask"})
	net.Do(func() { sdk.Cancel("k") })
	net.Respond("k", 500, "no")
	anyone.Call("consult", order{Key: "/ask"})
	net.Respond("k", 201, "yes")
	anyone.Call("heard", nil).Has(`["no false 500", "yes true 201"]`)
}
