package report

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/skephost/skep/host/internal/lab"
)

func TestSummaryOfOneRun(t *testing.T) {
	r := example()
	result := r.Results[0]
	result.UnknownFacts, result.FirstUnknown = 2, []string{"a balance"}
	result.Failures, result.FirstFailure = 1, "a trap\x1b[2J"
	mustSay(t, r.String(), "Entries: 1,200", "behaviour is held fixed", "reward=7 3 2 1", "unavailable: a balance", "failure: a trap",
		"1 better off and 2 worse off", "Total PIP 10 1,505 +1,495", "Gini 0.250 0.748", "(1 of 4) 40.0% 99.7%",
		"farm 2 4 40.0% 2.5 0.2%", "idle 0 0 0.0%", wallet(4)+" 4 1,500.5 +1,496.5", wallet(1)+" 1 0 -1 farm "+wallet(3))
	mustNotSay(t, r.String(), "\x1b", "rescore", wallet(2))
}

func TestEveryReportForPeopleOwnsUpToARescore(t *testing.T) {
	r := example()
	r.Results[0].Rescored = true
	for _, text := range []string{r.String(), written(t, r.WriteHTML), Line(r.Results[0])} {
		mustSay(t, strings.ToLower(text), "held fixed", "caps and knock-on effects")
	}
}

func TestASweepMeasuresEveryRunOverTheSameWallets(t *testing.T) {
	few, many := paying(amounts(100), amounts(200)), paying(amounts(100, 0), amounts(100, 100))
	few.Params, many.Params = []string{"cap=9", "reward=1"}, []string{"cap=9", "reward=2"}
	r := Report{[]*lab.Result{few, many}, Groups{wallet(2): "late"}}
	mustSay(t, r.String(), "Sweep of 2 runs, each with cap=9", "Share of late",
		"as recorded 1 0.500 100.0% 100.0% 0.0%", "reward=1 2 0.500 100.0% 100.0% 0.0%", "reward=2 2 0.000 50.0% 50.0% 50.0%")
	mustSay(t, written(t, r.WriteHTML), "<summary>reward=1</summary>", "<summary>reward=2</summary>", "<h4>Share of late</h4>")
	lines := strings.Split(strings.TrimSpace(written(t, r.WriteJSON)), "\n")
	if len(lines) != 2 {
		t.Fatalf("got %d lines of JSON, want 2", len(lines))
	}
	for _, line := range lines {
		mustSay(t, line, `"giniBefore":0.5,`)
	}
}

func TestJSON(t *testing.T) {
	mustSay(t, written(t, example().WriteJSON), `"params":["reward=7"]`, `"entries":1200,"diverged":3,"unknownFacts":0`,
		`{"group":"farm","asset":"PIP","before":"400","after":"250","agents":2,"shareBefore":0.4,`,
		`{"agent":"`+wallet(4)+`","asset":"PIP","before":"400","after":"150050"}`)
	mustSay(t, written(t, Report{Results: []*lab.Result{{}}}.WriteJSON), `"agents":[]`)
	mustSay(t, written(t, Report{Results: []*lab.Result{paying(amounts(0), amounts(0))}}.WriteJSON), `"giniAfter":null`)
}

func TestCSVKeepsNumbersNumbersAndTextText(t *testing.T) {
	result := paying(amounts(1_000000000_000000001), amounts(-5e17))
	result.Decimals["PIP"] = 18
	text := written(t, Report{[]*lab.Result{result}, Groups{wallet(1): `=SUM(1,"2")`}}.WriteCSV)
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	want := []string{"1", "reward=7", "PIP", "'" + wallet(1), `'=SUM(1,"2")`,
		"1.000000000000000001", "-0.5", "-1.500000000000000001", "'1000000000000000001", "'-500000000000000000"}
	if err != nil || len(rows) != 2 || !slices.Equal(rows[1], want) {
		t.Errorf("got %q, %v; want a header and %q", rows, err, want)
	}
	for typed, want := range map[string]string{
		"": "", "été": "été", "a=-1": "a=-1", "+1": "'+1", "-a": "'-a", "@a": "'@a", " =1": "' =1", "＝1": "'＝1", "007": "'007", "a;=1": "a;'=1",
	} {
		if got := asText(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAFailedWriteIsReported(t *testing.T) {
	r := example()
	for format, write := range map[string]func(io.Writer) error{"JSON": r.WriteJSON, "CSV": r.WriteCSV, "HTML": r.WriteHTML} {
		if err := write(fullDisk{}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: got %v", format, err)
		}
	}
}

func TestLine(t *testing.T) {
	result := example().Results[0]
	result.FirstFailure, result.FirstUnknown = "an agent's words", []string{"and more"}
	const want = "Replay, agents' behaviour held fixed. Entries: 1,200. Outcomes changed: 3. Unknown facts: 0. New failures: 0. " +
		"Agents that gain: 1, that lose: 2. PIP paid: 10 -> 1,505."
	if got := Line(result); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestALongLineKeepsTheAssetsThatMoved(t *testing.T) {
	result := &lab.Result{Rescored: true}
	for i := range 9 {
		result.Agents = append(result.Agents, &lab.Agent{Address: wallet(1), Asset: fmt.Sprint("A", i), Before: huge, After: huge})
	}
	result.Agents = append(result.Agents, &lab.Agent{Address: wallet(1), Asset: "Zé\n", Before: big.NewInt(1), After: big.NewInt(2)})
	line := Line(result)
	mustSay(t, line, "Z?? paid: 1 -> 2.", "Assets not shown: 8.")
	if !regexp.MustCompile(`^[ -~]{1,600}$`).MatchString(line) {
		t.Errorf("not a line of 600 printable characters: %q", line)
	}
}
