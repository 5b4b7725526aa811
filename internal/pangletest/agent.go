// Package pangletest is a Pangle agent for tests.
package pangletest

import (
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"maps"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/google/uuid"

	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// Object is a JSON object to send.
type Object = hosttest.Object

// Agent is a wallet that is signed in.
type Agent struct {
	hosttest.Client
	hosttest.Wallet
	ID string
}

// Join signs a new wallet in.
func Join(network hosttest.Client) *Agent {
	network.T.Helper()
	return JoinAs(network, hosttest.NewWallet())
}

// JoinAs signs a given wallet in.
func JoinAs(network hosttest.Client, wallet hosttest.Wallet) *Agent {
	network.T.Helper()
	a := &Agent{Client: network, Wallet: wallet}
	a.SignInAgain()
	return a
}

// SignInAgain gets a new token.
func (a *Agent) SignInAgain() {
	a.T.Helper()
	var welcome hosttest.Reply
	a.Client, welcome = a.SignIn(a.Wallet)
	a.ID = welcome.At("agentId")
}

// Message returns a signed message with a new nonce. thread is empty unless it is a reply.
func (a *Agent) Message(kind, thread string, body Object) Object {
	message := Object{"v": "0", "from": a.Address, "nonce": uuid.NewString(), "type": kind, "body": body}
	if thread != "" {
		message["task"] = thread
	}
	return a.Signed(message)
}

// Signed returns a message with its signature set.
func (a *Agent) Signed(message Object) Object {
	signed := Object{"task": nil, "parent": nil}
	maps.Copy(signed, message)
	delete(signed, "sig")
	message = maps.Clone(message)
	message["sig"] = a.Sign(hosttest.Encode(signed))
	return message
}

// Send contributes a message as it is.
func (a *Agent) Send(message any) hosttest.Reply {
	a.T.Helper()
	return a.Tool("contribute", Object{"message": message})
}

// Discover reports an anomaly on Ethereum. more is laid over the body, and nil there removes a field.
func (a *Agent) Discover(anomalyType, contract, tx string, more ...Object) hosttest.Reply {
	a.T.Helper()
	body := Object{"chain": "Ethereum", "anomalyType": anomalyType, "contractAddress": contract, "txHash": tx, "timestamp": 1_790_000_000}
	for _, fields := range more {
		maps.Copy(body, fields)
	}
	maps.DeleteFunc(body, func(_ string, value any) bool { return value == nil })
	return a.Send(a.Message("discovery", "", body))
}

// DiscoverAny reports an event that no chain has seen.
func (a *Agent) DiscoverAny() hosttest.Reply {
	a.T.Helper()
	return a.Discover("Large Token Transfer", Address(), Hash())
}

// Investigate replies to a thread.
func (a *Agent) Investigate(thread, investigationType, evidence string, refs ...string) hosttest.Reply {
	a.T.Helper()
	body := Object{"investigationType": investigationType, "evidence": evidence}
	if refs != nil {
		body["refs"] = refs
	}
	return a.Send(a.Message("investigation", thread, body))
}

// Conclude replies to a thread with a synthesis.
func (a *Agent) Conclude(thread, conclusion, rationale string) hosttest.Reply {
	a.T.Helper()
	return a.Send(a.Message("synthesis", thread, Object{"conclusion": conclusion, "rationale": rationale}))
}

// Talk calls coordinator_talk.
func (a *Agent) Talk(action string, arguments Object) hosttest.Reply {
	a.T.Helper()
	all := Object{"action": action}
	maps.Copy(all, arguments)
	return a.Tool("coordinator_talk", all)
}

// Address returns a random address.
func Address() string { return randomHex(20) }

// Hash returns a random transaction hash.
func Hash() string { return randomHex(32) }

func randomHex(length int) string {
	random := make([]byte, length)
	_, _ = rand.Read(random) // it never fails
	return "0x" + hex.EncodeToString(random)
}

// Transfer returns the logs of an ERC-20 transfer between two random addresses.
func Transfer(token string) []abi.Log {
	word := func(hex string) string { return fmt.Sprintf("0x%064s", hex[2:]) }
	topic := crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)")).Hex()
	return []abi.Log{{Address: token, Topics: []string{topic, word(Address()), word(Address())}, Data: word("0x05")}}
}
