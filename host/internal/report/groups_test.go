package report

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// readGroupsFrom reads a file in which $A and $B stand for addresses.
func readGroupsFrom(t *testing.T, text string) (Groups, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "groups.csv")
	text = strings.NewReplacer("$A", strings.ToUpper(wallet(0xa)), "$B", wallet(0xb)).Replace(text)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadGroups(path)
}

func TestGroupsAsPeopleSaveThem(t *testing.T) {
	want := Groups{wallet(0xa): "farm", wallet(0xb): "Zoë, honest"}
	for name, text := range map[string]string{
		"no header":          "$A,farm\n$B,\"Zoë, honest\"",
		"from a spreadsheet": "\uFEFFAddress,Group,\r\n$A,farm,\r\n,,\r\n$B,\"Zoë, honest\",\r\n",
		"old line ends":      "$A,farm\r$B,\"Zoë, honest\"\r",
		"spaces":             "wallet, kind\n $A , farm \n\n$B, \"Zoë, honest\"\n",
		"other columns":      "group,note,agent\nfarm,,'$A\n\"Zoë, honest\",new,'$B\n",
		"repeats and blanks": "$A,farm\n$A,Farm\n$B,\n$B,\"Zoë, honest\"\n",
	} {
		if got, err := readGroupsFrom(t, text); err != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestGroupsThatCouldBeMisreadAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "no wallet has a group",
		"address;group\n$A;farm":     `line 1: "address;group" has no comma`,
		"0x12,farm\n$B,honest":       `line 1: "0x12" is not an address`,
		"$A,farm\n1.2E+47,farm":      `line 2: "1.2E+47" is not an address`,
		"$A,farm\n\n$A,honest":       `line 3: ` + wallet(0xa) + ` is in "honest" here and in "farm" above`,
		"$A,farm, large":             "line 1: 3 columns where 2 were expected",
		"note,address,group\nnew,$A": "line 2: 2 columns where 3 were expected",
		"$A,farm\n$B,Zo\xeb":         "line 2: this is not UTF-8",
		"$A,\"farm\n$B,honest":       "line 1",
	} {
		if _, err := readGroupsFrom(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
