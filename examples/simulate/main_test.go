package main

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func run(t *testing.T, args ...string) error {
	cmd := command()
	cmd.SetArgs(args)
	cmd.SetOut(io.Discard)
	return cmd.ExecuteContext(t.Context())
}

func TestAHistoryFollowsFromItsSeed(t *testing.T) {
	for network, population := range populations {
		history := func(seed string) []byte {
			file := filepath.Join(t.TempDir(), "history.export")
			if err := run(t, network, "-o", file, "--seed", seed, "--days", "1", "--agents", strconv.Itoa(population.fewestAgents)); err != nil {
				t.Fatal(err)
			}
			written, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			return written
		}
		if first := history("1"); !bytes.Equal(first, history("1")) {
			t.Errorf("%s: one seed gave two histories", network)
		} else if bytes.Equal(first, history("2")) {
			t.Errorf("%s: two seeds gave one history", network)
		}
	}
}

func TestAMistakeIsNamedAndWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, phrase := range map[string]string{
		"pangel -o h":                          `"pangle"`,
		"pangle":                               "-o FILE",
		"pangle -o h --groups h":               "a file each",
		"pangle -o h --days 0":                 "--days takes",
		"pangle -o h --agents 4":               "--agents takes",
		"pangle -o h --set rewards":            "KEY=VALUE",
		"pangle -o h --set rewards.discovry=7": "rewards.discovry",
	} {
		if err := run(t, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%s: got %v, want an error with %q", args, err, phrase)
		}
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("%v was written", left)
	}
}
