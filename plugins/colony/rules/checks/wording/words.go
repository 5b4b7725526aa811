package wording

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// lookalikes has, for each Latin letter, those of other alphabets that pass for it. Unicode's own decompositions do the rest.
var lookalikes = func() map[rune]rune {
	latin := map[rune]rune{}
	for letters := range strings.FieldsSeq(`aаАαΑɑᴀᎪꓮ bВвЬьΒβʙᏴꓐ cсСϲϹᴄᏟꓚ dԁᴅᎠꓓđ eеЕєΕεᴇᎬꓰ fϜꜰꓝ gɡɢԌցᏀꓖ hһНнΗʜհᎻꓧ iіІιΙıɩɪӀӏꓲ
		jјЈϳᴊꓙ kкКκΚᴋᏦꓗ lʟᏞꓡł mмМΜᴍᎷꓟ nпηΝɴոꓠ oоОοΟσᴏօՕꓳø pрРρΡᴘᏢꓑ qԛԚ rгʀᎡꓣ sѕЅꜱՏᏚꓢ tтТτΤᴛᎢꓔ uυᴜսՍꓴ vνѵѴᴠᏙꓦ wԝԜωᴡᎳꓪ
		xхХχΧꓫ yуУγΥүҮʏꓬ zΖᴢᏃꓜ`) {
		for _, letter := range letters[1:] {
			latin[letter] = rune(letters[0])
		}
	}
	return latin
}()

// plain returns text in lower case, with no accents or look-alikes, and with a filler for each invisible character.
// It stops past maxBytes, since one character can decompose into eighteen.
func plain(text, filler string) string {
	var out strings.Builder
	for _, r := range text {
		if out.Len() > maxBytes {
			break
		}
		for _, part := range decomposed(r) {
			switch {
			case unicode.In(part, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point), unicode.IsControl(part) && !unicode.IsSpace(part):
				out.WriteString(filler)
			case lookalikes[part] != 0:
				out.WriteRune(lookalikes[part])
			case !unicode.IsMark(part) && !strings.ContainsRune("'’*", part):
				out.WriteRune(unicode.ToLower(part))
			}
		}
	}
	return out.String()
}

func decomposed(r rune) string {
	if r < unicode.MaxASCII || lookalikes[r] != 0 {
		return string(r)
	}
	return norm.NFKD.String(string(r))
}

// A word is kept as it was read, for quoting, and as it is compared.
type word struct {
	text, key    string
	beginsClause bool
}

// Digits pass for letters, and a capital I for an l.
var alike = strings.NewReplacer("l", "i", "1", "i", "0", "o", "3", "e", "4", "a", "5", "s", "7", "t")

func keyOf(text string) string {
	switch {
	case len(text) == 42 && strings.HasPrefix(text, "0x"):
		return keyOf(anAddress)
	case strings.Trim(text, "0123456789") == "":
		return keyOf(aNumber)
	}
	return alike.Replace(text)
}

// These stand in a phrase for any word of their kind.
const (
	anAddress = "ADDRESS"
	aNumber   = "NUMBER"
	aHome     = "HOME" // ~/
)

// sentences splits plain text. A full stop ends a sentence only before a space, so that 0.5 and app.js stay in theirs.
func sentences(text string) (all [][]word) {
	var sentence []word
	for between := "\n\n"; text != ""; {
		var letters string
		if letters, text = cutAt(text, func(r rune) bool { return !inWord(r) }); letters != "" {
			if endsSentence(between) {
				all, sentence = append(all, spelledOut(sentence)), nil
			}
			if strings.Contains(between, "~/") {
				sentence = append(sentence, word{"~/", aHome, false})
			}
			sentence = append(sentence, word{letters, keyOf(letters), len(sentence) == 0 || strings.ContainsAny(between, ",:;()\n—")})
		}
		between, text = cutAt(text, inWord)
	}
	return append(all, spelledOut(sentence))
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func cutAt(text string, found func(rune) bool) (before, rest string) {
	if i := strings.IndexFunc(text, found); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

func endsSentence(between string) bool {
	stop := strings.IndexAny(between, ".!?")
	return stop >= 0 && strings.ContainsAny(between[stop:], " \n") || strings.Count(between, "\n") > 1
}

// spelledOut joins l e t t e r s into their word.
func spelledOut(sentence []word) (joined []word) {
	for len(sentence) > 0 {
		var letters strings.Builder
		for _, w := range sentence {
			if len(w.text) > 1 || w.text < "a" {
				break
			}
			letters.WriteString(w.text)
		}
		next := sentence[0]
		if letters.Len() >= 3 {
			next.text, next.key, sentence = letters.String(), keyOf(letters.String()), sentence[letters.Len()-1:]
		}
		joined, sentence = append(joined, next), sentence[1:]
	}
	return joined
}

// phrases holds the keys of each phrase under its first.
type phrases map[string][][]string

// phrasesOf reads a list with commas between its phrases, in which "a|b c" is "a c" and "b c".
func phrasesOf(list string) phrases {
	all := phrases{}
	for phrase := range strings.SplitSeq(list, ",") {
		variants := [][]string{nil}
		for choices := range strings.FieldsSeq(phrase) {
			var longer [][]string
			for choice := range strings.SplitSeq(choices, "|") {
				for _, variant := range variants {
					longer = append(longer, append(variant[:len(variant):len(variant)], keyOf(choice)))
				}
			}
			variants = longer
		}
		for _, variant := range variants {
			all[variant[0]] = append(all[variant[0]], variant)
		}
	}
	return all
}

// at returns the length of the longest phrase with which some words begin.
func (p phrases) at(words []word) (length int) {
	if len(words) == 0 {
		return 0
	}
	for _, phrase := range p[words[0].key] {
		if len(phrase) <= len(words) && slices.EqualFunc(phrase, words[:len(phrase)], func(key string, w word) bool { return key == w.key }) {
			length = max(length, len(phrase))
		}
	}
	return length
}

func (p phrases) anyIn(words []word) bool {
	for i := range words {
		if p.at(words[i:]) > 0 {
			return true
		}
	}
	return false
}
