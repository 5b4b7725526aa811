package scaffold

import (
	"fmt"
	"regexp"
	"strings"
)

const ignored = `/data/
*.key
*.skep
*.wasm
`

// Step is something to do next.
type Step struct {
	Command string `json:"command"`
	Purpose string `json:"purpose"`
}

func (p Project) steps() []Step {
	made := p.Network + ".skep"
	if p.Slot != "" {
		made = "a .wasm file that fits the slot"
	}
	return []Step{
		{"go test ./...", "run the Go tests"},
		{"skep test .", "play scenarios/ on the real WebAssembly"},
		{"skep dev .", "serve it, and reload on every save"},
		{"skep build .", "make " + made},
	}
}

func (p Project) commands(indent string) (lines string) {
	for _, step := range p.Next {
		lines += fmt.Sprintf("\n%s%-15s # %s", indent, step.Command, step.Purpose)
	}
	return lines
}

func (p Project) String() string {
	made := "the network " + p.Network
	if p.Slot != "" {
		made = "a rule for " + p.From
	}
	return fmt.Sprintf("Made %s. Next:\n\n  cd %s%s", made, forShell(p.Dir), p.commands("  "))
}

var isPlainWord = regexp.MustCompile(`^[\w./-]+$`).MatchString

func forShell(dir string) string {
	if isPlainWord(dir) {
		return dir
	}
	return "'" + strings.ReplaceAll(dir, "'", `'\''`) + "'"
}

var linkOutward = regexp.MustCompile(`\[([^\]]*)\]\(\.\./[^)]*\)`)

// readme adds to the source's own how to work on the project.
func (p Project) readme(own string) string {
	if p.Slot != "" {
		own = fmt.Sprintf("# A rule for %s\n\nThe rule is in `main.go`, and the packages beside it are copies of the network's.\n"+
			"`skep inspect %s --json` shows the slot's contract and the params that a rule can read.\n", p.From, p.Network)
	}
	return linkOutward.ReplaceAllString(own, "$1") + fmt.Sprintf(workingOnIt, p.commands(""), sdkCopy, sdkModule)
}

const workingOnIt = "\n## Working on it\n\n```sh%s\n```\n\n" +
	"`%s/` is a copy of skep's SDK, which is not published as a module. Commit it with the rest.\n" +
	"`go doc -all %s` describes it. Add `/sdktest` for its test kit.\n"
