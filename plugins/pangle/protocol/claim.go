package main

import (
	"slices"

	"github.com/skephost/skep/plugins/pangle/slots"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// An event earns once, and so does a log, whichever contracts and wallets are cited with it.
// The operator may pay a discovery while its receipt cannot be read. So a transaction keeps
// its paid logs, to hold such a discovery against, and those discoveries, to find their logs later.

// LogClaims is what has earned in one transaction.
type LogClaims struct {
	BlockTime int64     `json:"blockTime,omitempty"`
	Paid      []PaidLog `json:"paid,omitempty"`
	Unread    []string  `json:"unread,omitempty"` // threads that earned without the receipt, oldest first
}

type PaidLog struct {
	abi.Log
	Position int    `json:"position"`
	ThreadID string `json:"threadId"`
}

// claimDiscovery reports whether the thread is the first to its event, and to a log that shows it.
func claimDiscovery(thread *Thread, evidence *Evidence) (first bool) {
	if finder := firstToFind.Get(thread.event()); finder == nil {
		firstToFind.Set(thread.event(), &thread.DiscoveryMsgID)
	} else if *finder != thread.DiscoveryMsgID {
		return false
	}
	if thread.TxHash == nil {
		return true
	}
	claims := logClaims.Get(thread.transaction())
	if claims == nil {
		claims = new(LogClaims)
	}
	defer logClaims.Set(thread.transaction(), claims)

	switch {
	case claims.includes(thread):
		return true
	case evidence.receipt == nil:
		return claims.takeUnread(thread)
	}
	for len(claims.Unread) > 0 {
		claims.placeOldestUnread(evidence.receipt)
	}
	// With no log to show it, the discovery stands on the operator's word alone.
	return len(evidence.logs) == 0 || claims.take(thread, evidence.receipt, evidence.logs)
}

// placeOneUnread does a step of what claimDiscovery would do at once, and reports whether there was one to do.
// A call can put the largest receipts to the detector only twice.
func placeOneUnread(tx Transaction, receipt *abi.Receipt) bool {
	claims := logClaims.Get(tx)
	if claims == nil || len(claims.Unread) == 0 {
		return false
	}
	claims.placeOldestUnread(receipt)
	logClaims.Set(tx, claims)
	return true
}

// releaseDiscovery leaves a thread's event and log to be found by another.
func releaseDiscovery(thread *Thread) {
	if finder := firstToFind.Get(thread.event()); finder == nil || *finder != thread.DiscoveryMsgID {
		return
	}
	firstToFind.Delete(thread.event())
	if thread.TxHash != nil {
		logClaims.Update(thread.transaction(), func(l *LogClaims) {
			l.Paid = slices.DeleteFunc(l.Paid, func(paid PaidLog) bool { return paid.ThreadID == thread.ID })
			l.Unread = slices.DeleteFunc(l.Unread, func(id string) bool { return id == thread.ID })
		})
	}
}

func (l *LogClaims) includes(thread *Thread) bool {
	return slices.Contains(l.Unread, thread.ID) || slices.ContainsFunc(l.Paid, func(paid PaidLog) bool { return paid.ThreadID == thread.ID })
}

// take gives the thread the first of these logs that is free, if any is.
func (l *LogClaims) take(thread *Thread, receipt *abi.Receipt, positions []int) bool {
	for _, position := range positions {
		if !slices.ContainsFunc(l.Paid, func(paid PaidLog) bool { return paid.Position == position }) {
			l.BlockTime, l.Paid = receipt.BlockTime, append(l.Paid, PaidLog{receipt.Logs[position], position, thread.ID})
			return true
		}
	}
	return false
}

// takeUnread fails if a paid log shows the thread's anomaly. Only the receipt could tell that another does too.
func (l *LogClaims) takeUnread(thread *Thread) bool {
	known := &abi.Receipt{Tx: thread.tx(), BlockTime: l.BlockTime}
	for _, paid := range l.Paid {
		known.Logs = append(known.Logs, paid.Log)
	}
	if len(known.Logs) > 0 && len(thread.logsIn(known)) > 0 {
		return false
	}
	l.Unread = append(l.Unread, thread.ID)
	return true
}

func (l *LogClaims) placeOldestUnread(receipt *abi.Receipt) {
	thread := threads.Load(l.Unread[0])
	l.Unread = l.Unread[1:]
	l.take(thread, receipt, thread.logsIn(receipt))
}

// logsIn returns the positions of the logs that show the thread's anomaly.
func (t *Thread) logsIn(receipt *abi.Receipt) []int {
	if finding := detector.Run(t.claim(receipt, t.AnomalyType)); finding.Verdict == slots.Confirmed {
		return finding.Logs
	}
	return nil
}

func (t *Thread) transaction() Transaction { return Transaction{t.Chain, t.tx()} }
