package host_test

import (
	"testing"

	"github.com/skephost/skep/internal/hosttest"
)

func TestACapabilityIsForOneWalletAndSubjectAndNeverReachesThePlugin(t *testing.T) {
	h := startProbe(t)
	ann, _ := h.SignIn(hosttest.NewWallet())
	bob, _ := h.SignIn(hosttest.NewWallet())
	pass := ann.Post("/mine/game", object{"game": "g1"}).Is("game", "g1").At("pass")
	ann.Post("/mine/game", object{}).OK().Is("pass", "(absent)")

	h.Restart()
	ann.Post("/mine/move", object{"game": "g1", "pass": pass}).Is("game", "g1").Hides(pass)
	ann.Post("/mine/move", object{"game": "g2", "pass": pass}).Refusal(403, "bad_capability")
	ann.Post("/mine/move", object{"game": "g1"}).Refusal(403, "bad_capability")
	bob.Post("/mine/move", object{"game": "g1", "pass": pass}).Refusal(403, "bad_capability")
}
