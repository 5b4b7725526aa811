package engine

import "github.com/skephost/skep/sdk-wasm/abi"

// Event is a publication whose call has committed.
type Event struct {
	abi.Publication
	Entry uint64 `json:"entry"`
	Time  uint64 `json:"time"` // Unix milliseconds
}

// Events returns what the entry's call published.
func (e *Entry) Events() (events []Event) {
	for _, publication := range e.Published {
		events = append(events, Event{publication, e.Seq, e.Time})
	}
	return events
}

// OnEvents sets what is given the events of each group, once that is on the disk. It must not block.
func (n *Network) OnEvents(tell func([]Event)) { n.onEvents.Store(&tell) }

// OnCommit sets what is told when the site has a new commit. It must not block.
func (n *Network) OnCommit(tell func()) { n.onCommit.Store(&tell) }

func (a *attempt) eventPublish(text, _ []byte) ([]byte, error) {
	if len(text) > abi.MaxPublicationBytes || len(a.published) == abi.MaxPublicationsPerCall {
		return nil, misuse("%s: a call may publish %d events of %d KiB each", abi.FuncEventPublish, abi.MaxPublicationsPerCall, abi.MaxPublicationBytes>>10)
	}
	publication, err := argument[abi.Publication](abi.FuncEventPublish, text)
	switch {
	case err != nil:
		return nil, err
	case !a.program.Manifest.Events.Has(publication.Topic):
		return nil, misuse("%s: the manifest's events have no topic %.70q", abi.FuncEventPublish, publication.Topic)
	case publication.Type == "":
		return nil, misuse("%s: an event needs a type", abi.FuncEventPublish)
	}
	a.published = append(a.published, *publication)
	return nil, nil
}

func (a *attempt) siteCommit(effectText, text []byte) ([]byte, error) {
	if a.program.Manifest.Site == nil {
		return nil, misuse("%s: the manifest has no site", abi.FuncSiteCommit)
	} else if len(text) > maxWriteBytes {
		return nil, misuse("%s: the commit is larger than %d MiB", abi.FuncSiteCommit, maxWriteBytes>>20)
	}
	request, err := a.namedEffect(abi.FuncSiteCommit, effectText)
	if err != nil {
		return nil, err
	}
	commit, err := argument[abi.Commit](abi.FuncSiteCommit, text)
	if err != nil {
		return nil, err
	}
	return a.answerDenial(a.book.Commit(request, commit, a.program.Manifest.Name))
}
