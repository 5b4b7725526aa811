package main

import (
	"cmp"
	"fmt"

	sdk "github.com/skephost/skep/sdk-wasm"
)

type Session struct {
	ID       string `json:"id"`
	Template string `json:"template"`
	EndsAt   int64  `json:"endsAt"` // Unix milliseconds
	Length   int    `json:"length"`
	Thinking bool   `json:"thinking,omitempty"` // the model has yet to answer the last message
}

type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

type messageKey struct {
	Session string
	Number  int // from 1
}

var (
	sessions = sdk.NewMap[string, Session]("sessions")
	messages = sdk.NewMap[messageKey, Message]("messages")
)

func (s *Session) add(role, content string) {
	s.Length++
	messages.Insert(messageKey{s.ID, s.Length}, &Message{role, content})
	sessions.Set(s.ID, s)
}

type SessionRef struct {
	SessionID string `json:"sessionId"`
}

func (in SessionRef) session(c *sdk.Call) (*Session, error) {
	if s := sessions.Get(in.SessionID); s != nil && c.Now.UnixMilli() < s.EndsAt {
		return s, nil
	}
	return nil, errNoSession
}

type Deploying struct {
	Template string `json:"template"`
}

type Deployed struct {
	SessionRef
	Status string `json:"status"`
}

func deploySession(c *sdk.Call, in Deploying) (Deployed, error) {
	id, end := uuidOf(c.Random()), c.Now.Add(params.Chat.Session.duration())
	sessions.Insert(id, &Session{ID: id, Template: cmp.Or(in.Template, orchestrator), EndsAt: end.UnixMilli()})
	sessionEnds.Set(id, end)
	return Deployed{SessionRef{id}, "ready"}, nil
}

// uuidOf makes one of version 4.
func uuidOf(b [32]byte) string {
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:16])
}

func endSession(_ *sdk.Call, id string) error {
	for number := range sessions.Load(id).Length {
		messages.Delete(messageKey{id, number + 1})
	}
	sessions.Delete(id)
	return nil
}

type History struct {
	Messages []*Message `json:"messages"`
}

func readHistory(c *sdk.Call, in SessionRef) (History, error) {
	s, err := in.session(c)
	if err != nil || s.Length == 0 {
		return History{[]*Message{}}, err
	}
	return History{messages.After(messageKey{Session: s.ID}).First(s.Length)}, nil
}
