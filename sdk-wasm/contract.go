package sdk

import (
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/internal/host"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// Contract names one of the manifest's contracts.
type Contract string

// Args are a method's or a struct's fields by name. Give a large number as an [Amount], and bytes as hex.
type Args map[string]any

var deploymentCodec = wire.For[abi.Deployment]()

// Deployment returns where the network's contracts and wallets are. It is empty until the operator has named a chain.
func Deployment() *abi.Deployment {
	if answer := host.Call(host.DeploymentGet, nil, nil); answer != nil {
		return decode(deploymentCodec, answer, "the deployment")
	}
	return new(abi.Deployment)
}

// Address returns "" until the contract is deployed.
func (c Contract) Address() Address { return Address(Deployment().Contracts[string(c)]) }

// Call sends a transaction to a method that the charter lists.
func (c Contract) Call(key, method string, args Args, then Callback) *abi.Denial {
	return then.request(abi.Effect{Key: key, Kind: abi.EffectCall, Contract: string(c), Name: method, Args: wire.Marshal(args)})
}

// Sign asks for the host's EIP-712 signature of a struct that the charter lists.
func (c Contract) Sign(key, structName string, args Args, then Callback) *abi.Denial {
	return then.request(abi.Effect{Key: key, Kind: abi.EffectSign, Contract: string(c), Name: structName, Args: wire.Marshal(args)})
}

// Calldata returns, in hex, what a wallet sends to call a method such as "approve(address,uint256)".
// Give a large number as an [Amount], and bytes as hex. Arguments that do not fit fail the call as a bug.
func Calldata(method string, args ...any) string {
	return string(host.Call(host.Calldata, []byte(method), wire.Marshal(args)))
}

// Watch registers the handler of one of the manifest's watchers. It gets each
// confirmed event once and in order; while it fails, the watcher waits.
func Watch(watcher string, handle func(c *Call, event abi.Event) error) {
	registerUnasked(watcher, abi.KindWatcher, func(c *Call, delivery abi.Delivery) error {
		for _, event := range delivery.Events {
			if err := handle(c, event); err != nil {
				return err
			}
		}
		return nil
	})
}
