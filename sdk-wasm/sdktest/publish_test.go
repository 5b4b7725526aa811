package sdktest_test

import (
	"testing"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

var shipped = sdk.NewCallback("shipped")

func init() {
	asCommand("ship", func(_ *sdk.Call, in order) *abi.Denial {
		sdk.Topic("global").Publish("shipping", in.Key)
		file := abi.File{Path: in.Key, Content: "aGk=", Encoding: "base64"}
		return sdk.Commit(in.Key, abi.Commit{Author: "alice", Message: "Ship it", Files: []abi.File{file}}, shipped)
	})
	shipped.Handle(func(_ *sdk.Call, o abi.Outcome) error { return hear(o.Key, o.Done, len(o.Commit)) })
}

func TestOnlyACallThatCommitsPublishesAndShips(t *testing.T) {
	net := sdktest.Start(t, nil)
	anyone := net.Public()
	anyone.Call("ship", order{Key: "a/b"})
	anyone.Try("ship", order{Key: "a/b"}).Refused(abi.DeniedDuplicate)
	for _, path := range []string{"a", "a/b/c", "../b"} {
		anyone.Try("ship", order{Key: path}).Refused(abi.DeniedNotAllowed)
	}

	anyone.Call("heard", nil).Has(`["a/b true 40"]`)
	if content, _ := net.File("a/b"); content != "hi" || len(net.Commits()) != 1 {
		t.Errorf("the file has %q after the commits %+v", content, net.Commits())
	}
	if events := net.Published(); len(events) != 1 || string(events[0].Data) != `"a/b"` || len(net.Published()) != 0 {
		t.Errorf("the events are %+v", events)
	}
}
