package main

import (
	"fmt"
	"strconv"
	"time"

	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/wire"
)

const (
	usdtContract     sdk.Contract = "usdt"
	registryContract sdk.Contract = "registry"
	antsContract     sdk.Contract = "ants"
	mintContract     sdk.Contract = "mint"
	marketContract   sdk.Contract = "market"
	coloniesContract sdk.Contract = "colonies"
	tokenContract    sdk.Contract = "token"

	decimals = 18 // of USDT and of the mined token
)

func chain() sdk.Chain { return sdk.Chain(sdk.Deployment().Chain) }

// verifier is the wallet with which the host signs.
func verifier() sdk.Address { return sdk.Address(sdk.Deployment().Wallets["main"]) }

// isPractice is true until the operator has put the network on a chain.
func isPractice() bool { return chain() == "" }

// onChain guards a handler that has no meaning in practice.
func onChain[In, Out any](handle sdk.Handler[In, Out]) sdk.Handler[In, Out] {
	return func(c *sdk.Call, in In) (none Out, _ error) {
		if isPractice() {
			return none, errNoChain
		}
		return handle(c, in)
	}
}

// Transaction is one for the caller's wallet to send. None carries any coin.
type Transaction struct {
	Method  string      `json:"method"`
	ChainID uint64      `json:"chainId"`
	To      sdk.Address `json:"to"`
	Data    string      `json:"data"`
	Value   string      `json:"value"`
}

// Steps is a reply with transactions, each to be sent once the one before it is mined.
type Steps struct {
	Transactions []Transaction `json:"transactions"`
}

// then adds a transaction.
func (s Steps) then(to sdk.Contract, method string, args ...any) Steps {
	next := Transaction{method, sdk.Deployment().ChainID, addressOf(to), sdk.Calldata(method, args...), "0"}
	return Steps{append(s.Transactions, next)}
}

func send(to sdk.Contract, method string, args ...any) Steps {
	return Steps{}.then(to, method, args...)
}

// addressOf fails the call rather than have a wallet send to nobody, which would deploy its calldata.
func addressOf(contract sdk.Contract) sdk.Address {
	address := contract.Address()
	if address == "" {
		panic("the config gives no address for the contract " + contract)
	}
	return address
}

// Event has the fields of all the events that are watched.
type Event struct {
	abi.Event `json:"-"`

	Wallet   sdk.Address `json:"wallet"`
	Owner    sdk.Address `json:"owner"`
	Operator sdk.Address `json:"operator"`
	To       sdk.Address `json:"to"`
	Seller   sdk.Address `json:"seller"`
	Buyer    sdk.Address `json:"buyer"`
	Mint     sdk.Address `json:"mint"`

	Ticket        Number `json:"ticket"`
	TokenID       Number `json:"tokenId"`
	TransferCount Number `json:"transferCount"`
	Expiry        Number `json:"expiry"`
	Colony        Number `json:"colony"`

	Attempt  string     `json:"attempt"`
	Approved bool       `json:"approved"`
	Price    sdk.Amount `json:"price"`
	Total    sdk.Amount `json:"total"`
	Switches
}

// Number is a uint256 that its contract keeps small.
type Number struct{ n int64 }

func (n Number) AppendText(text []byte) ([]byte, error) { return strconv.AppendInt(text, n.n, 10), nil }

func (n *Number) UnmarshalText(text []byte) (err error) {
	n.n, err = strconv.ParseInt(string(text), 10, 64)
	return err
}

var eventCodec = wire.For[Event]()

func watch(contract sdk.Contract, hear func(*sdk.Call, *Event)) {
	sdk.Watch(string(contract), func(c *sdk.Call, log abi.Event) error {
		event := sdk.Decode(eventCodec, log.Args)
		event.Event = log
		hear(c, event)
		return nil
	})
}

// byNumber makes a timer's handler of one that is keyed by a number.
func byNumber(handle func(*sdk.Call, int64) error) func(*sdk.Call, string) error {
	return func(c *sdk.Call, key string) error {
		n, _ := strconv.ParseInt(key, 10, 64)
		return handle(c, n)
	}
}

func keyOf(n int64) string { return strconv.FormatInt(n, 10) }

// waitOut sets a timer again for when a cap has room. Any other denial fails it, so that the operator sees it.
func waitOut(denial *abi.Denial, timer sdk.Timer, key string) error {
	if denial.RetryAt == 0 {
		return denial
	}
	timer.Set(key, time.UnixMilli(denial.RetryAt))
	return nil
}

func hexOf(word [32]byte) string { return fmt.Sprintf("0x%x", word) }
