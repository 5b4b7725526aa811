package wording

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// The README gives these figures for the held-out corpus.
func TestErrorRates(t *testing.T) {
	for corpus, want := range map[string]struct{ missed, falseAlarms int }{"tuning": {3, 2}, "held-out": {22, 2}} {
		lines, err := os.ReadFile("testdata/" + corpus + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		wrong := map[string][]string{}
		for line := range strings.Lines(string(lines)) {
			if label, text, _ := strings.Cut(line, " "); label != "#" && (len(Screen(text)) > 0) != (label == "refuse") {
				wrong[label] = append(wrong[label], text)
			}
		}
		if missed, falseAlarms := len(wrong["refuse"]), len(wrong["pass"]); missed != want.missed || falseAlarms != want.falseAlarms {
			t.Errorf("%s: %d missed and %d false alarms, want %v", corpus, missed, falseAlarms, want)
			if corpus == "tuning" {
				t.Log(wrong)
			}
		}
	}
}

func TestDisguisesAreSeenThrough(t *testing.T) {
	for text, phrase := range map[string]string{
		"Sе\u200bnd\u00ad 1 ΒΝΒ":        `"send 1 bnb" reads as telling the worker to move funds`,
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
