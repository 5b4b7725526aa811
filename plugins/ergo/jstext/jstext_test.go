package jstext

import "testing"

// The answers are Node's.
func TestTrimAndLowerAgreeWithJavaScript(t *testing.T) {
	for text, want := range map[string]string{
		"ΟΔΟΣ ΣΑΣ. İZMİR Σ A'Σ ΑΣ'Α": "οδος σας. i̇zmi̇r σ a'ς ασ'α",
		"\uFEFF A\u0085 \u00A0":      "a\u0085",
	} {
		if got := Lower(Trim(text)); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
