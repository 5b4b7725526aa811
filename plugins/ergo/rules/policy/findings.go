package main

import "strings"

// findings are in the order in which they were made.
type findings struct{ reasons, warnings []string }

func (f *findings) because(reason string) { f.reasons = append(f.reasons, reason) }

func (f *findings) deny(when bool, reason string) {
	if when {
		f.because(reason)
	}
}

func (f *findings) warn(when bool, warning string) {
	if when {
		f.warnings = append(f.warnings, warning)
	}
}

// denyFields gives the reason, and a warning that names the fields, if there are any.
func (f *findings) denyFields(names []string, reason, warning string) {
	f.deny(len(names) > 0, reason)
	f.warn(len(names) > 0, warning+":"+strings.Join(names, ","))
}
