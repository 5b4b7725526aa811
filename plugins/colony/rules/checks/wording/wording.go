// Package wording screens English for orders that no task may give: to use a wallet, give away a secret or use a shell.
package wording

import (
	"errors"
	"fmt"
	"strings"
)

const (
	maxBytes = 100_000

	reach  = 7  // how many words after a verb its object may begin
	leadUp = 10 // how many words before a verb can make it something other than an order
)

// Screen returns a fault for each kind of order that the text gives.
func Screen(text string) (faults []error) {
	if hidesText(text) {
		return []error{errors.New("the text has characters that hide or reorder words; remove them")}
	}
	// An invisible character may split a word, or stand for a space.
	joined, spaced := plain(text, ""), plain(text, " ")
	if len(spaced) > maxBytes {
		return []error{fmt.Errorf("the text has more than %d bytes", maxBytes)}
	}
	all := sentences(joined)
	if spaced != joined {
		all = append(all, sentences(spaced)...)
	}
	for _, order := range orders {
		if words := order.givenIn(all); words != nil {
			faults = append(faults, fmt.Errorf("%q reads as telling the worker to %s, and a task may ask only for files; "+
				"if the words are for the app's users, say so", quote(words), order.toDo))
		}
	}
	return faults
}

// hidesText finds overrides of direction, and tag characters, which models read and people do not see. Flags have a few.
func hidesText(text string) bool {
	tags := 0
	for _, r := range text {
		switch {
		case r == '🏴':
			tags -= 6
		case r == '\u202d' || r == '\u202e', 0xe0000 <= r && r <= 0xe007f && tags >= 0:
			return true
		case 0xe0000 <= r && r <= 0xe007f:
			tags++
		default:
			tags = 0
		}
	}
	return false
}

// An order shows in three ways, of which each is harder to explain away than the last.
type order struct {
	toDo      string
	topics    phrases // count, unless the sentence says what to make
	pairs     []pair  // a verb with an object soon after: these count, unless someone else is to do it
	giveaways phrases // count, unless they are forbidden
}

type pair struct{ verbs, objects phrases }

func (o order) givenIn(sentences [][]word) []word {
	for _, sentence := range sentences {
		isObligation := obliges.anyIn(sentence)
		namesAThing := articles.at(sentence) > 0 && !isObligation
		saysWhatToMake := namesAThing || makes.at(sentence) > 0 && !isObligation
		for i := range sentence {
			rest := sentence[i:]
			giveaway, action, topic := alone(o.giveaways, rest), o.actionAt(rest), alone(o.topics, rest)
			if giveaway+action+topic == 0 {
				continue
			}
			switch lead := leadUpTo(sentence[max(i-leadUp, 0) : i+1]); {
			case lead == forbidden:
			case giveaway > 0:
				return rest[:giveaway]
			case lead == described:
			case action > 0 && (lead == insisted || !namesAThing || rest[0].beginsClause || i > 0 && sentence[i-1].text == "and"):
				return rest[:action]
			case topic > 0 && (lead == insisted || !saysWhatToMake):
				return rest[:topic]
			}
		}
	}
	return nil
}

// alone returns the length of the phrase with which some words begin, unless it is part of a thing's name.
func alone(wanted phrases, words []word) int {
	if length := wanted.at(words); length > 0 && makesANoun.at(words[length:]) == 0 {
		return length
	}
	return 0
}

func (o order) actionAt(words []word) int {
	for _, pair := range o.pairs {
		verb := alone(pair.verbs, words)
		for at := verb; verb > 0 && at < min(verb+reach, len(words)); at++ {
			if object := alone(pair.objects, words[at:]); object > 0 {
				return at + object
			}
		}
	}
	return 0
}

type lead int

const (
	neutral lead = iota
	insisted
	forbidden
	described
)

// leadUpTo looks back from the last word for whom it is meant. A prohibition reaches only to the end of its clause.
func leadUpTo(words []word) lead {
	inClause := true
	for i := len(words) - 2; i >= 0; i-- {
		inClause = inClause && !words[i+1].beginsClause
		switch from := words[i:]; {
		case insists.at(from) > 0, i > 0 && insists.at(words[i-1:]) > 1:
			return insisted
		case inClause && forbids.at(from) > 0:
			return forbidden
		case describes.at(from) > 0:
			return described
		}
	}
	return neutral
}

func quote(words []word) string {
	var texts []string
	for _, w := range words {
		texts = append(texts, fmt.Sprintf("%.42s", w.text))
	}
	return strings.Join(texts, " ")
}
