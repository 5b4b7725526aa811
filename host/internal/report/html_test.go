package report

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"html"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/skephost/skep/host/internal/lab"
)

// lookUp does what the page's script does.
func lookUp(t *testing.T, page, address string) dossier {
	t.Helper()
	match := regexp.MustCompile(address + `[^"]*" data-dossiers="([^"]*)"`).FindStringSubmatch(page)
	if match == nil {
		t.Fatalf("%s is in no pack", address)
	}
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(html.UnescapeString(match[1]))))
	if err != nil {
		t.Fatal(err)
	}
	var dossiers map[string]dossier
	if err := json.NewDecoder(unzipped).Decode(&dossiers); err != nil {
		t.Fatal(err)
	}
	return dossiers[address]
}

func TestTextInAPageStaysText(t *testing.T) {
	const markup = `"></script></title><img src=x>`
	r := example()
	result := r.Results[0]
	result.Network, result.FirstFailure, r.Groups[wallet(1)] = markup, markup, markup
	result.Rules, result.FirstUnknown = []string{markup}, []string{markup}
	agent := result.Agents[0]
	agent.Asset, agent.DifferenceCount = markup, 30
	agent.Differences = []lab.Difference{{Entry: 7, Time: start, Handler: "submit", Before: big.NewInt(3), After: big.NewInt(1), Why: markup}}

	page := written(t, r.WriteHTML)
	mustNotSay(t, page, "<img")
	mustSay(t, page, "&lt;img src=x&gt;")
	got := lookUp(t, page, wallet(1)).Accounts[0]
	mustSay(t, got.Note, "30. These are 1 of them: the largest")
	if want := []entry{{"Entry 7 · submit · 2026-03-02 09:00:00 UTC", "-2 " + markup + " (3 → 1)", markup}}; !slices.Equal(got.Entries, want) {
		t.Errorf("got %q, want %q", got.Entries, want)
	}
}

func TestThePolicyAllowsOnlyThePagesOwnStyleAndScript(t *testing.T) {
	page := written(t, example().WriteHTML)
	inline := regexp.MustCompile(`(?s)<style>(.*)</style>.*<script type="module">(.*)</script>`).FindStringSubmatch(page)
	mustSay(t, html.UnescapeString(page), "default-src 'none'; style-src "+hashSource(inline[1])+"; script-src "+hashSource(inline[2])+";")
	mustNotSay(t, page, "http:", "https:", " style=")
}

func TestOddResultsAreDrawnInsideTheirCharts(t *testing.T) {
	for name, c := range map[string]struct {
		result *lab.Result
		says   string
	}{
		"nobody":    {paying(nil, nil), "Nobody was paid"},
		"one":       {paying(amounts(1), amounts(2)), "After, Gini 0.000"},
		"all zero":  {paying(amounts(0, 0), amounts(0, 0)), "n/a"},
		"negative":  {paying(amounts(-500, -1), amounts(-700, 30)), "counts as paid nothing"},
		"long tail": {paying(amounts(0, 0, 0, 0), amounts(0, 1, 2, 900)), "PIP per agent, log scale"},
		"huge":      {paying([]*big.Int{huge, big.NewInt(1)}, amounts(1, 1)), "840,079,131,296,399.37"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, results := range [][]*lab.Result{{c.result}, {c.result, c.result}} {
				page := written(t, Report{results, Groups{wallet(1): "first"}}.WriteHTML)
				mustSay(t, page, c.says)
				drawn := strings.Join(regexp.MustCompile(` (d|x|x1|y1|width)="[^"]*"`).FindAllString(page, -1), "")
				if stray := regexp.MustCompile(`NaN|Inf|Zgot|-[\d.]+[%, ]|[^.\d](10[1-9]|1[1-9]\d|[2-9]\d\d|\d{4})`).FindString(drawn); stray != "" {
					t.Errorf("%q is drawn", stray)
				}
			}
		})
	}
}

func TestChartsDoNotGrowWithTheAgents(t *testing.T) {
	const agents = 20_000
	var before, after []*big.Int
	for i := range int64(agents) {
		before, after = append(before, big.NewInt(i)), append(after, big.NewInt(2*i))
	}
	page := written(t, Report{Results: []*lab.Result{paying(before, after)}}.WriteHTML)
	if shown := strings.Index(page, "<template"); shown > 100_000 {
		t.Errorf("what is shown takes %d bytes", shown)
	}
	if got := lookUp(t, page, wallet(12_346)).Accounts[0].Amounts; got != "+123.45 PIP (123.45 → 246.9)" {
		t.Errorf("an agent in the middle has %s", got)
	}
}

func TestAxesHaveRoundTicks(t *testing.T) {
	for want, a := range map[string]axis{
		"0 500 1k 1.5k":       amountAxis("", span{0, 1234}),
		"-0.1 0 0.1 0.2 0.3":  amountAxis("", span{-0.05, 0.3}),
		"0 5e+58 1e+59":       amountAxis("", span{0, 9e58}),
		"0.1 1 10 100 1k":     powerAxis("", span{-0.5, 2.5}),
		"0 1":                 countAxis("", 1),
		"09:00 10:00":         timeAxis(start, start.Add(time.Hour)),
		"3 Mar 4 Mar 5 Mar":   timeAxis(start, start.Add(72*time.Hour)),
		"0% 25% 50% 75% 100%": shareAxis(""),
	} {
		var labels []string
		for _, tick := range a.Ticks {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
