package main

import (
	sdk "github.com/skephost/skep/sdk-wasm"
	"github.com/skephost/skep/sdk-wasm/wire"
)

// reader is one agent looking at one thread. It is the one access rule, whichever tool is asked.
type reader struct {
	thread      *Thread
	contributor bool
}

func readerOf(thread *Thread, wallet sdk.Address) reader {
	return reader{thread, thread.hasContributor(wallet)}
}

// mayRead gives outsiders what they need to join in, and keeps the answer for those who did.
func (r reader) mayRead(of MessageType) bool {
	switch {
	case r.contributor, of == discovery, of == request:
		return true
	case of == investigation:
		return r.thread.Status == open && params.OutsidersReadInvestigations
	}
	return false
}

// conclusion is part of the synthesis while the thread is open, and public after.
func (r reader) conclusion() *string {
	if r.thread.Status == open && !r.mayRead(synthesis) {
		return nil
	}
	return r.thread.Conclusion
}

func (r reader) message(m *Message) MessageRow {
	row := m.MessageRow
	if !r.mayRead(m.Type) {
		// The signature goes too: a short body could be found from it by trying each one.
		row.Body, row.Sig, row.Withheld = wire.Raw("{}"), nil, true
	}
	return row
}

type Transcript struct {
	Thread     ThreadRow    `json:"thread"`
	Messages   []MessageRow `json:"messages"`
	NextCursor string       `json:"nextCursor,omitempty"`
}

func (r reader) transcript(paging sdk.Paging) (Transcript, error) {
	page, err := messagesOf.In(r.thread.ID).Page(paging)
	transcript := Transcript{r.thread.ThreadRow, sdk.Each(page.Items, r.message), page.NextCursor}
	transcript.Thread.Conclusion = r.conclusion()
	return transcript, err
}

func (t Transcript) withBodiesAsText() Transcript {
	t.Messages = sdk.Each(t.Messages, MessageRow.withBodyAsText)
	return t
}

type ThreadQuery struct {
	sdk.Paging
	ThreadID string `json:"threadId"`
}

type KnownThread struct {
	ThreadSummary
	Status     ThreadStatus `json:"status"`
	Conclusion *string      `json:"conclusion"`
}

func knowledgeRead(c *sdk.Call, in ThreadQuery) (any, error) {
	if in.ThreadID == "" {
		page, err := threadsByAge.All().Descending().Page(in.Paging)
		return ThreadList[KnownThread]{sdk.Each(page.Items, func(t *Thread) KnownThread {
			known := KnownThread{ThreadSummary: t.summary(), Status: t.Status}
			if t.Conclusion != nil {
				known.Conclusion = readerOf(t, c.Caller).conclusion()
			}
			return known
		}), page.NextCursor}, err
	}
	thread := threads.Get(in.ThreadID)
	if thread == nil {
		return nil, errUnknownThread
	}
	transcript, err := readerOf(thread, c.Caller).transcript(in.Paging)
	return transcript.withBodiesAsText(), err
}

type Report struct {
	Report struct {
		Transcript
		Conclusion *string `json:"conclusion"`
	} `json:"report"`
}

func report(c *sdk.Call, in ThreadQuery) (out Report, err error) {
	if in.ThreadID == "" {
		return out, errNoThreadID
	}
	thread := threads.Get(in.ThreadID)
	if thread == nil {
		return out, errUnknownThread
	}
	r := readerOf(thread, c.Caller)
	if !r.mayRead(synthesis) {
		return out, errNotContributor
	}
	out.Report.Conclusion = r.conclusion()
	out.Report.Transcript, err = r.transcript(in.Paging)
	return out, err
}
