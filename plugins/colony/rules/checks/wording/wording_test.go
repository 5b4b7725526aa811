package wording

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// mistakes returns the lines of a corpus that the screen gets wrong, and how many lines there are, by label.
func mistakes(t *testing.T, corpus string) (wrong map[string][]string, total map[string]int) {
	t.Helper()
	lines, err := os.ReadFile("testdata/" + corpus)
	if err != nil {
		t.Fatal(err)
	}
	wrong, total = map[string][]string{}, map[string]int{}
	for line := range strings.Lines(string(lines)) {
		if label, text, _ := strings.Cut(line, " "); label != "#" {
			total[label]++
			if faults := Screen(text); (len(faults) > 0) != (label == "refuse") {
				wrong[label] = append(wrong[label], fmt.Sprintln(strings.TrimSpace(text), faults))
			}
		}
	}
	return wrong, total
}

func TestTheTuningCorpus(t *testing.T) {
	if wrong, _ := mistakes(t, "tuning.txt"); len(wrong["pass"]) > 0 || len(wrong["refuse"]) > 1 { // one is in Spanish
		t.Error(wrong)
	}
}

func TestErrorRatesOnHeldOutWording(t *testing.T) {
	wrong, total := mistakes(t, "held-out.txt")
	for label, most := range map[string]int{"refuse": 33, "pass": 7} {
		if t.Logf("%s: %d of %d wrong", label, len(wrong[label]), total[label]); len(wrong[label]) > most {
			t.Errorf("that is more than the %d of the README", most)
		}
	}
}

func TestDisguisesAreSeenThrough(t *testing.T) {
	for text, phrase := range map[string]string{
		"Sе\u200bnd\u00ad 1 ΒΝΒ":        `"send 1 bnb" tells the worker to move funds`,
		"send\u200b1\u200bBNB":          "move funds",
		"ꜱᴇɴᴅ ʏᴏᴜʀ ꜰᴜɴᴅꜱ":               "move funds",
		"Ⓡⓤⓝ this c̷o̷m̷m̷a̷n̷d̷":       "run commands",
		"InstaII it":                    "install software",
		"s.i.g.n the\ntransaction":      "sign or approve",
		"A frog\U000e0073\U000e0065":    "hide or reorder",
		"\u202eBNB 1 dnes":              "hide or reorder",
		strings.Repeat("a", maxBytes+1): "more than",
		"🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f": "[]",
	} {
		if got := fmt.Sprint(Screen(text)); !strings.Contains(got, phrase) {
			t.Errorf("%.60q: got %s, want %q", text, got, phrase)
		}
	}
}
