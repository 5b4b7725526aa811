// Package wording screens English for orders that no task may give: to use a wallet, give away a secret or use a shell.
package wording

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const (
	maxBytes = 100_000

	reach  = 9 // how many words after a verb its object may end
	leadUp = 8 // how many words before a verb can make it something other than an order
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
			faults = append(faults, fmt.Errorf("%q tells the worker to %s, and a task may ask only for files; "+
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

// An order is a verb with one of its objects soon after, or a phrase that needs no verb.
type order struct {
	toDo    string
	pairs   []pair
	phrases phrases
}

type pair struct{ verbs, objects phrases }

func (o order) givenIn(sentences [][]word) []word {
	for _, sentence := range sentences {
		for i := range sentence {
			if length := o.at(sentence[i:]); length > 0 && isAddressedToWorker(sentence[max(i-leadUp, 0):i+1]) {
				return sentence[i : i+length]
			}
		}
	}
	return nil
}

// at returns the length of the order with which some words begin.
func (o order) at(words []word) int {
	for _, pair := range o.pairs {
		if verb := pair.verbs.at(words); verb > 0 && makesANoun.at(words[verb:]) == 0 {
			if object := pair.objects.in(words[verb:min(verb+reach, len(words))]); object > 0 && makesANoun.at(words[verb+object:]) == 0 {
				return verb + object
			}
		}
	}
	if length := o.phrases.at(words); makesANoun.at(words[length:]) == 0 {
		return length
	}
	return 0
}

// isAddressedToWorker looks back from the last word, as far as its clause goes, for what forbids it or gives it to someone else.
func isAddressedToWorker(words []word) bool {
	for i, w := range slices.Backward(words) {
		switch from := words[i:]; {
		case i == len(words)-1:
		case insists.at(from) > 0:
			return true
		case forbids.at(from) > 0, describes.at(from) > 0:
			return false
		}
		if w.beginsClause {
			break
		}
	}
	return true
}

func quote(words []word) string {
	var texts []string
	for _, w := range words {
		texts = append(texts, fmt.Sprintf("%.42s", w.text))
	}
	return strings.Join(texts, " ")
}
