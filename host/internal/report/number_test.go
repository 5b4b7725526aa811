package report

import "testing"

func TestAShortenedAmountSaysSoAndIsNeverNothing(t *testing.T) {
	for number, want := range map[string]string{
		"12": "12", "12.5": "12.5", "0.994": "0.994", "9037.919999999999999996": "9037.91...",
		"-0.000123456789": "-0.000123...", "0.000000000000000001": "0.000000000000000001",
	} {
		if got := shortened(number); got != want {
			t.Errorf("%s is %s, want %s", number, got, want)
		}
	}
}
