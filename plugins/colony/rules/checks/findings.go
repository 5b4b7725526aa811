package main

import (
	"strings"

	"github.com/skephost/skep/plugins/colony/slots"
)

const (
	maxProblems    = 100
	maxReasonBytes = 400
)

type findings []slots.Problem

// add notes each fault that is not nil. Names and reasons quote what an agent wrote, so they are cut short.
func (f *findings) add(file string, faults ...error) {
	for _, fault := range faults {
		if fault != nil && len(*f) < maxProblems {
			*f = append(*f, slots.Problem{File: clip(file, maxPathBytes), Reason: clip(fault.Error(), maxReasonBytes)})
		}
	}
}

func clip(text string, size int) string {
	if len(text) <= size {
		return text
	}
	return strings.ToValidUTF8(text[:size], "") + "…"
}
