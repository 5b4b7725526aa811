package main

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/skephost/skep/internal/hosttest"
)

// block is fenced code, with the file that the sentence before it names, if that ends in one and a colon.
var block = regexp.MustCompile("(?s)(?:`([^`\n]+)`:\n\n)?```(\\w+)\n(.*?)```")

// follow does as a tutorial says: it saves its files, runs its commands, answers y, and looks for its
// output, in which … stands for anything. It calls after with what each block of commands printed.
// Commands run in an empty directory, where ./examples is the checkout's.
func follow(t *testing.T, page string, after func(network hosttest.Client, printed string)) {
	text, err := os.ReadFile(filepath.Join(repository, "docs", page))
	must(t, err)
	dir, bin := t.TempDir(), t.TempDir()
	must(t, os.Symlink(os.Args[0], filepath.Join(bin, "skep")))
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	network := hosttest.Client{T: t, URL: "http://" + free.Addr().String()}
	checkout, err := filepath.Abs(repository)
	must(t, err)
	shell := func(script string) *exec.Cmd {
		script = strings.ReplaceAll(script, "go run ./examples/", `GOWORK="$WORKSPACE" go run ./examples/`)
		cmd := exec.Command("sh", "-ec", strings.ReplaceAll(script, " ./examples/", ` "$CHECKOUT"/examples/`))
		cmd.Dir, cmd.Stdin = dir, strings.NewReader("y\n")
		cmd.Env = append(os.Environ(), runAsCommand+"=1", hostVariable+"="+network.URL, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"),
			"CHECKOUT="+checkout, "WORKSPACE="+filepath.Join(bin, "go.work"))
		return cmd
	}
	must(t, shell(`GOWORK="$WORKSPACE" go work init "$CHECKOUT"`).Run())

	var printed []byte
	for _, match := range block.FindAllStringSubmatch(string(text), -1) {
		switch file, language, code := match[1], match[2], match[3]; {
		case language == "text":
			for line := range strings.Lines(code) {
				words := strings.Fields(strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*"))
				if !regexp.MustCompile(strings.Join(words, " +")).Match(printed) {
					t.Fatalf("%q is not in\n%s", line, printed)
				}
			}
		case language != "sh":
			must(t, os.WriteFile(filepath.Join(dir, file), []byte(code), 0o600))
		case strings.HasPrefix(code, "skep serve"):
			output := start(t, shell(fmt.Sprint("exec ", strings.TrimSpace(code), " --listen ", free.Addr())))
			_, err := bufio.NewReader(output).ReadString('\n')
			must(t, err)
		default:
			if printed, err = shell(code).CombinedOutput(); err != nil {
				t.Fatalf("%s%v\n%s", code, err, printed)
			}
			after(network, string(printed))
		}
	}
}

func TestTheTutorialForARule(t *testing.T) {
	t.Parallel()
	var bundles []string
	follow(t, "tutorial-rule.md", func(network hosttest.Client, printed string) {
		if strings.Contains(printed, "is in force") || bundles == nil {
			bundles = append(bundles, network.Get("/_skep/networks").At("networks.0.bundle"))
		}
	})
	if len(bundles) != 3 || bundles[0] == bundles[1] || bundles[0] != bundles[2] {
		t.Errorf("the host ran the bundles %q, want the stock one, another, and the stock one", bundles)
	}
}

func TestTheTutorialForANetwork(t *testing.T) {
	t.Parallel()
	var agent hosttest.Client
	follow(t, "tutorial-network.md", func(network hosttest.Client, printed string) {
		if strings.Contains(printed, "Version 2 of notes is in force") {
			agent, _ = network.SignIn(hosttest.NewWallet())
			agent.Tool("post", hosttest.Object{"text": "from before the migration"}).Is("points", 10)
		}
	})
	agent.Tool("post", hosttest.Object{"text": "from after"}).Is("points", 5)
	agent.Tool("longest", nil).Is("#", 2, "0.text", "from before the migration")
}
