package main

import sdk "github.com/skephost/skep/sdk-wasm"

// Messages that may earn the same reward are checked in the order in which they
// came: discoveries of one transaction, and a thread's investigations of one type.
// Otherwise whoever copied a message that is waiting for confirmations, just as
// they arrive, would be checked first.

const noLine = ""

func discoveryLine(thread *Thread) string { return thread.Chain + " " + thread.tx() }

func investigationLine(thread *Thread, investigationType string) string {
	return thread.ID + " " + investigationType
}

// leaveLine also stores the message, with whatever else has changed in it.
func (m *Message) leaveLine(c *sdk.Call) {
	line := m.Line
	m.Line = noLine
	m.save()
	if line != noLine {
		callHead(c, line)
		threads.Load(m.ThreadID).reconsider(c)
	}
}

func callHead(c *sdk.Call, line string) {
	for _, head := range inLine.In(line).First(1) {
		checking.Set(head.ID, c.Now)
	}
}
