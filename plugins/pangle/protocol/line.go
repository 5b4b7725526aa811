package main

import sdk "github.com/skephost/skep/sdk-wasm"

// Messages that may earn the same reward are checked in the order in which they
// came: discoveries of one transaction, and a thread's investigations of one type.
// Otherwise whoever copied a message that is waiting for confirmations, just as
// they arrive, would be checked first.

func discoveryLine(thread *Thread) string { return thread.Chain + " " + thread.tx() }

func investigationLine(thread *Thread, investigationType string) string {
	return thread.ID + " " + investigationType
}

// joinLine has the message checked in its turn.
func (m *Message) joinLine(c *sdk.Call, line string) {
	m.Line = line
	m.save()
	callHead(c, line)
}

func (m *Message) leaveLine(c *sdk.Call) {
	if line := m.Line; line != "" {
		m.Line = ""
		m.save()
		callHead(c, line)
		threads.Load(m.ThreadID).reconsider(c)
	}
}

func callHead(c *sdk.Call, line string) {
	for _, head := range inLine.In(line).First(1) {
		checking.Set(head.ID, c.Now)
	}
}
