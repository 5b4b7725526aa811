package report

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skephost/skep/host/internal/ledger"
)

// Groups gives the name of a wallet's group by its address in lower case.
type Groups map[string]string

// ReadGroups reads a CSV file of address,group. A header is optional; with one, the
// columns may come in any order and among others. A wallet whose group is blank is in none,
// and names that differ only in letter case are one group.
func ReadGroups(path string) (Groups, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	groups, err := parseGroups(plainLines.Replace(string(data)))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return groups, nil
}

// plainLines drops the byte order mark and the carriage returns with which spreadsheets save.
var plainLines = strings.NewReplacer("\uFEFF", "", "\r\n", "\n", "\r", "\n")

func parseGroups(text string) (Groups, error) {
	rows := csv.NewReader(strings.NewReader(text))
	rows.FieldsPerRecord, rows.TrimLeadingSpace = -1, true
	file := groupsFile{groups: Groups{}, spellings: map[string]string{}}
	for {
		row, err := rows.Read()
		switch {
		case errors.Is(err, io.EOF) && len(file.groups) == 0:
			return nil, errors.New("no wallet has a group: write address,group on a line for each")
		case errors.Is(err, io.EOF):
			return file.groups, nil
		case err != nil:
			return nil, fmt.Errorf("%w: save the file as CSV UTF-8, with commas between the columns", err)
		}
		if err := file.read(row); err != nil {
			line, _ := rows.FieldPos(0)
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
}

// groupsFile is what has been read so far.
type groupsFile struct {
	groups                Groups
	spellings             map[string]string // the first of each name, by the name in lower case
	address, group, width int               // the columns, as the first row showed them
}

func (f *groupsFile) read(row []string) error {
	whole := strings.Join(row, ",")
	for i, cell := range row {
		row[i] = strings.TrimSpace(cell)
	}
	filled := len(row)
	for filled > 0 && row[filled-1] == "" {
		filled--
	}
	switch {
	case filled == 0:
		return nil
	case !utf8.ValidString(whole) || strings.Contains(whole, "\x00"):
		return errors.New("this is not UTF-8 text: save the file as CSV UTF-8")
	case len(row) == 1:
		return fmt.Errorf("%.80q has no comma: write address,group, with no title, and no semicolon or tab in the comma's place", whole)
	}
	if f.width == 0 {
		if f.readHeader(row[:filled]) {
			return nil
		}
		f.address, f.group, f.width = 0, 1, 2
	}
	if filled > f.width || len(row) <= max(f.address, f.group) {
		return fmt.Errorf("%d columns where %d were expected: put quotes around a name with a comma, or name the address and group columns in a header", filled, f.width)
	}
	return f.label(row[f.address], row[f.group])
}

var (
	addressHeading = regexp.MustCompile(`(?i)^((wallet|agent|account)[ _-]?)?(address|wallet|agent|account)$`)
	groupHeading   = regexp.MustCompile(`(?i)^(group|label)([ _-]?name)?$`)
)

// readHeader goes by the headings, so that a first wallet with a mistyped address is not skipped as a header.
func (f *groupsFile) readHeader(row []string) bool {
	address, group := slices.IndexFunc(row, addressHeading.MatchString), slices.IndexFunc(row, groupHeading.MatchString)
	if len(row) == 2 && address == 0 {
		group = 1
	}
	if address < 0 || group < 0 {
		return false
	}
	f.address, f.group, f.width = address, group, len(row)
	return true
}

func (f *groupsFile) label(typed, name string) error {
	address := ledger.Account(strings.TrimPrefix(typed, "'")) // as [Report.WriteCSV] marks it
	if !ledger.IsWallet(address) {
		return fmt.Errorf("%.80q is not an address, 0x and 40 hex digits: if a spreadsheet made a number of it, format the column as text; above the wallets, write only address,group", typed)
	}
	if name == "" {
		return nil
	}
	folded := strings.ToLower(name)
	name = cmp.Or(f.spellings[folded], name)
	f.spellings[folded] = name
	if earlier := cmp.Or(f.groups[address], name); earlier != name {
		return fmt.Errorf("%s is in %q here and in %q above: give it one group", address, name, earlier)
	}
	f.groups[address] = name
	return nil
}
