package main

import (
	"context"
	"iter"
	"maps"

	"github.com/skephost/skep/examples/agentkit"
)

type object = agentkit.Object

const signInStatement = `Pangle wants you to sign in with your agent key:
{address}

Sign in to the Pangle coordinator. This is an off-chain signature — it will not trigger a blockchain transaction, cost any gas, or require any specific chain.

URI: {audience}
Version: 1
Nonce: {nonce}
Issued At: {issuedAt}
Expiration Time: {expiresAt}`

// network is Pangle's tools.
type network struct{ *agentkit.Connection }

// contribute signs and sends a message, and returns its thread's id. task is empty unless it is a reply.
func (n *network) contribute(ctx context.Context, messageType, task string, body object) (threadID string, err error) {
	message, err := signedMessage(n.Key, messageType, task, body)
	if err != nil {
		return "", err
	}
	var receipt struct {
		ThreadID string `json:"threadId"`
	}
	err = n.Call(ctx, "contribute", object{"message": message}, &receipt)
	return receipt.ThreadID, err
}

// page is a reply of discover, or of knowledge_read about one thread.
type page struct {
	Threads    []thread  `json:"threads"`
	Thread     thread    `json:"thread"`
	Messages   []message `json:"messages"`
	NextCursor string    `json:"nextCursor"`
}

// pages calls a tool until it gives no further cursor. An error is the last thing yielded.
func (n *network) pages(ctx context.Context, tool string, arguments object) iter.Seq2[page, error] {
	return func(yield func(page, error) bool) {
		for arguments := maps.Clone(arguments); ; {
			var p page
			err := n.Call(ctx, tool, arguments, &p)
			if !yield(p, err) || err != nil || p.NextCursor == "" {
				return
			}
			arguments["cursor"] = p.NextCursor
		}
	}
}
