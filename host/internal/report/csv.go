package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
)

// WriteCSV writes a row for each run, asset and agent. A spreadsheet keeps 15 digits of a number,
// so amounts come twice: in tokens as numbers, to calculate with, and in base units as text, which stays exact.
func (r Report) WriteCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	// A failed write fails all later ones, and Error reports it.
	_ = out.Write([]string{"run", "changed", "asset", "agent", "group", "before", "after", "change", "before_base_units", "after_base_units"})
	for i, result := range r.Results {
		changed := asText(variant(settings(result)))
		for _, agent := range result.Agents {
			decimals := result.Decimals[agent.Asset]
			_ = out.Write([]string{
				strconv.Itoa(i + 1), changed, asText(agent.Asset), asText(agent.Address), asText(r.Groups[agent.Address]),
				inTokens(agent.Before, decimals), inTokens(agent.After, decimals), inTokens(change(agent.Before, agent.After), decimals),
				asText(agent.Before.String()), asText(agent.After.String()),
			})
		}
	}
	out.Flush()
	return out.Error()
}

var (
	// Only a letter cannot begin a formula or a number; some spreadsheets read even 0x… as one.
	misreadStart = regexp.MustCompile(`^\PL`)
	// Where lists are parted by semicolons or tabs, a spreadsheet starts a new cell in the middle of ours.
	misreadMiddle = regexp.MustCompile(`([;\t\r\n])([ "]*[-+=@])`)
)

// asText puts an apostrophe, a spreadsheet's mark for text, before whatever it would take for something else.
func asText(cell string) string {
	cell = misreadMiddle.ReplaceAllString(cell, "$1'$2")
	if misreadStart.MatchString(cell) {
		return "'" + cell
	}
	return cell
}
