// Package policytest has the cases that the policy rule must match, wherever it is run.
package policytest

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"testing"
)

var (
	//go:embed vectors.json
	vectors []byte
	//go:embed faults.json
	faults []byte
)

// Case is a request, and what must be said of it.
type Case struct {
	Name    string
	Request map[string]any
	Answer
}

// Answer is the part of a verdict that a case settles.
type Answer struct {
	Allowed           bool
	Reasons, Warnings []string
}

// Vectors are the answers of the original evaluator.
func Vectors() []Case { return casesIn[Case](vectors) }

// Faults are the cases that a version of the original gets wrong, and some like them.
func Faults() (cases []Case) {
	type fault struct {
		Case
		Profile map[string]any
		Action  map[string]any `json:"proposed_action"`
	}
	base := Vectors()[0].Request
	for _, f := range casesIn[fault](faults) {
		f.Request = map[string]any{"profile": patched(base["profile"], f.Profile), "proposed_action": patched(base["proposed_action"], f.Action)}
		f.Allowed = len(f.Reasons) == 0
		cases = append(cases, f.Case)
	}
	return cases
}

func patched(base any, patch map[string]any) map[string]any {
	fields := maps.Clone(base.(map[string]any))
	maps.Copy(fields, patch)
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	return fields
}

func casesIn[C any](text []byte) []C {
	var file struct{ Cases []C }
	if err := json.Unmarshal(text, &file); err != nil {
		panic(err)
	}
	return file.Cases
}

// Check fails the test unless a verdict, in JSON, is the case's.
func (c Case) Check(t testing.TB, verdict []byte) {
	t.Helper()
	var got Answer
	err := json.Unmarshal(verdict, &got)
	if err != nil || got.Reasons == nil || got.Allowed != c.Allowed || !slices.Equal(got.Reasons, c.Reasons) || !slices.Equal(got.Warnings, c.Warnings) {
		t.Errorf("%s: got %s, want %+v", c.Name, verdict, c.Answer)
	}
}
