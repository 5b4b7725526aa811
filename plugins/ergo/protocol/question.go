package main

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skephost/skep/plugins/ergo/jstext"
	"github.com/skephost/skep/plugins/ergo/utxo"
)

type Inquiry struct {
	Question string     `json:"question"`
	History  []struct{} `json:"history"`
}

// canonical lets a question that is typed a little differently have the same hash.
func canonical(question string) string {
	return jstext.Lower(strings.TrimRight(strings.Join(strings.FieldsFunc(question, jstext.IsSpace), " "), ".!?"))
}

func taskHashOf(question string) string { return utxo.Hash([]byte(canonical(question))) }

// whyPremium returns no reason for a question that is free.
func (in *Inquiry) whyPremium() (reason, rationale string) {
	text, p := canonical(in.Question), &params.Premium
	matches := func(test func(text, phrase string) bool, phrases []string) bool {
		return slices.ContainsFunc(phrases, func(phrase string) bool { return test(text, phrase) })
	}
	switch {
	case matches(strings.HasPrefix, p.Commands):
		return "explicit_command", "It starts with a paid command."
	case matches(strings.Contains, p.CodePhrases):
		return "code_request", "It asks for code."
	case matches(strings.Contains, p.ResearchPhrases):
		return "deep_research", "It asks for research."
	case utf8.RuneCountInString(jstext.Trim(in.Question)) > p.LongerThan:
		return "long_answer", "It is a long one."
	case len(in.History) >= p.AfterTurns && matches(strings.HasPrefix, p.FollowUps):
		return "multi_turn_followup", "It follows up on a long conversation."
	}
	return "", ""
}
