package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Topic names one of the manifest's topics of events. Anyone may subscribe to it.
type Topic string

var (
	publicationCodec = wire.For[abi.Publication]()
	commitCodec      = wire.For[abi.Commit]()
)

// Publish tells the topic's subscribers, once the call has committed.
func (t Topic) Publish(kind string, data any) {
	host.Call(host.EventPublish, encode(publicationCodec, &abi.Publication{Topic: string(t), Type: kind, Data: wire.Marshal(data)}), nil)
}

// Commit makes one commit in the repository of the network's site, unless the call fails. Its
// key is an effect's. Once it is not denied it cannot fail, and the outcome has its hash.
func Commit(key string, commit abi.Commit, then Callback) *abi.Denial {
	effect := abi.Effect{Key: key, Kind: abi.EffectCommit, Handler: then.name}
	return denial(host.Call(host.SiteCommit, effectCodec.Append(nil, &effect), encode(commitCodec, &commit)))
}
