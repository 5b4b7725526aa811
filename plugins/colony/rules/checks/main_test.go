package main

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/skephost/skep/plugins/colony/slots"
	"github.com/skephost/skep/sdk-wasm/abi"
	"github.com/skephost/skep/sdk-wasm/sdktest"
)

var published = params{limits{20, 307_200, strings.Fields(".html .css .js .json .svg .png .webp .jpg .md .txt")}}

func problems(t testing.TB, material slots.Material) []slots.Problem {
	t.Helper()
	return sdktest.Rule[slots.Findings](t, published, material).Problems
}

func submit(t testing.TB, files ...abi.File) []slots.Problem {
	t.Helper()
	return problems(t, slots.Material{Paths: []string{"apps/a/", "ads/b/one.txt"}, Files: files})
}

func encoded(path string, content []byte) abi.File {
	return abi.File{Path: path, Content: base64.StdEncoding.EncodeToString(content), Encoding: "base64"}
}

// expect wants a problem with the phrase in its reason or, with no phrase, no problem.
func expect(t *testing.T, subject string, got []slots.Problem, phrase string) {
	t.Helper()
	if (phrase == "") != (len(got) == 0) || !strings.Contains(fmt.Sprint(got), phrase) {
		t.Errorf("%.200q: got %v, want %q", subject, got, phrase)
	}
}

func TestWhereFilesMayGo(t *testing.T) {
	for paths, phrase := range map[string]string{
		"apps/a/x.txt|apps/a/Deep/er/y-1_2.min.txt|ads/b/one.txt": "",
		"apps/a/console.txt|apps/a/comb.txt":                      "",

		"apps/ab/x.txt":           "outside the task's",
		"apps/A/x.txt":            "outside the task's",
		"ads/b/two.txt":           "outside the task's",
		"ads/b/one.txt/x.txt":     "outside the task's",
		"apps/a/../b/x.txt":       "with a dot",
		"apps/a/./x.txt":          "with a dot",
		"apps/a/.git/config.txt":  "with a dot",
		"apps/a/dir./x.txt":       "with a dot",
		"/apps/a/x.txt":           "start or end with /",
		"apps/a//x.txt":           "start or end with /",
		"apps/a/":                 "start or end with /",
		"":                        "may not be empty",
		`apps/a/..\x.txt`:         `'\\'`,
		"apps/a/x\x00.txt":        `'\x00'`,
		"apps/a/%2e%2e/x.txt":     "'%'",
		"apps/a/git~1/x.txt":      "'~'",
		"apps/a/\u202ex.txt":      `'\u202e'`,
		"apps/a/NUL.txt":          "Windows",
		"apps/a/com1/x.txt":       "Windows",
		"apps/a/x.exe":            "must end in one of",
		"apps/a/x.TXT":            "must end in one of",
		"apps/a/1/2/3/4/5/6/.txt": "8 parts",

		"apps/a/" + strings.Repeat("x", 190) + ".txt": "200 characters",

		"apps/a/x.txt|apps/a/x.txt":       "twice",
		"apps/a/x.txt|apps/a/X.txt":       "only in letter case",
		"apps/a/d/x.txt|apps/a/D/y.txt":   "only in letter case",
		"apps/a/x.txt|apps/a/x.txt/y.txt": "both a file and a directory",
		"apps/a/x.txt/y.txt|apps/a/X.txt": "both a file and a directory",
	} {
		var files []abi.File
		for path := range strings.SplitSeq(paths, "|") {
			files = append(files, abi.File{Path: path})
		}
		expect(t, paths, submit(t, files...), phrase)
	}
}

func TestWhichPathsATaskMayHave(t *testing.T) {
	for path, phrase := range map[string]string{
		"apps/a/": "", "ads/b/art/": "", "apps/a/index.html": "",
		"apps/": "inside apps/NAME/", "apps/x.html": "inside apps/NAME/", "docs/a/": "inside apps/NAME/",
		"apps/a/art": "or in / for a directory", "apps/../": "with a dot", "apps/a/*.js": "'*'", "/": "empty", "apps/a//": "//",
	} {
		expect(t, path, problems(t, slots.Material{Texts: []slots.Text{{Name: "title", Text: "A clock"}}, Paths: []string{path}}), phrase)
	}
}

func TestCountsAndSizes(t *testing.T) {
	spread := func(count, size int) (files []abi.File) {
		for i := range count {
			files = append(files, encoded(fmt.Sprintf("apps/a/%d.txt", i), []byte(strings.Repeat("a", size))))
		}
		return files
	}
	expect(t, "the most", submit(t, spread(20, 15_360)...), "")
	expect(t, "no file", submit(t), "this has 0")
	expect(t, "a file more", submit(t, spread(21, 1)...), "this has 21")
	expect(t, "a byte more", submit(t, append(spread(1, 307_199), abi.File{Path: "apps/a/e.txt", Content: "é"})...), "these have 307201")
	expect(t, "bad base64", submit(t, abi.File{Path: "apps/a/x.txt", Content: "a", Encoding: "base64"}), "standard base64")
	expect(t, "hex", submit(t, abi.File{Path: "apps/a/x.txt", Content: "61", Encoding: "hex"}), "the encoding must be")
}
