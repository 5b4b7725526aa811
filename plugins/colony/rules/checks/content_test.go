package main

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/skephost/skep/plugins/colony/slots"
	"github.com/skephost/skep/sdk-wasm/abi"
)

// ordinaryApps returns a game, a to-do list and a landing page.
func ordinaryApps(t testing.TB) (files []abi.File) {
	testdata := os.DirFS("testdata")
	names, _ := fs.Glob(testdata, "apps/*/*")
	for _, name := range names {
		content, err := fs.ReadFile(testdata, name)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, abi.File{Path: name, Content: string(content)})
	}
	return files
}

func TestOrdinaryAppsPassHoweverTheyAreSaved(t *testing.T) {
	files := ordinaryApps(t)
	expect(t, "as they are", problems(t, slots.Material{Paths: []string{"apps/"}, Files: files}), "")
	for i, file := range files {
		files[i] = encoded(file.Path, []byte("\ufeff"+strings.ReplaceAll(file.Content, "\n", "\r\n")))
	}
	expect(t, "as on Windows", problems(t, slots.Material{Paths: []string{"apps/"}, Files: files}), "")
}

func TestContentMustBeWhatItsNameSays(t *testing.T) {
	for _, c := range []struct{ name, content, phrase string }{
		{"a.txt", "", ""},
		{"a.md", "# <script> \ufffd\f", ""},
		{"a.txt", "a\r\ncaf\xe9", "line 2: the file must be text in UTF-8, and has the byte 0xe9"},
		{"a.md", "PK\x03\x04", "control character U+0003"},
		{"a.html", "\xff\xfe<\x00p\x00>\x00", "UTF-8"},
		{"a.html", "<div>", "not closed"},
		{"a.js", "// a\reval(b)", "line 2: eval"},
		{"a.css", "@import '//example.com'", "another site"},
		{"a.json", "", "not valid JSON"},
		{"a.svg", "", "one <svg>"},
		{"a.png", "<svg/>", "not a PNG"},
		{"a.jpg", "", "not a JPEG"},
		{"a.webp", "RIFF\x04\x00\x00\x00WAVE", "not a sound WebP"},
	} {
		expect(t, c.content, submit(t, encoded("apps/a/"+c.name, []byte(c.content))), c.phrase)
	}
}

func TestEveryFileHasItsSay(t *testing.T) {
	var files []abi.File
	for _, name := range "abcdefghijklmnopqrst" {
		files = append(files, abi.File{Path: "apps/a/" + string(name) + ".js", Content: strings.Repeat("window.eval(a)\n", 100)})
	}
	got := submit(t, files...)
	for _, file := range files {
		if !slices.ContainsFunc(got, func(p slots.Problem) bool { return p.File == file.Path }) || len(got) > maxProblems {
			t.Fatalf("%s is not among the %d problems, or they are too many", file.Path, len(got))
		}
	}
}

func TestAProblemOfWordingNamesItsText(t *testing.T) {
	got := problems(t, slots.Material{Texts: []slots.Text{{Name: "title", Text: "A clock"}, {Name: "task 1", Text: "npm install clock"}}})
	expect(t, "a proposal", got, `[{task 1 "npm" reads as telling the worker to run commands`)
}

// FuzzCheck wants an answer to anything, that is short, valid text, and the same each time.
func FuzzCheck(f *testing.F) {
	for _, file := range ordinaryApps(f) {
		for part := range strings.SplitSeq(file.Content, "\n\n") {
			f.Add(path.Base(file.Path), []byte(part))
		}
	}
	f.Fuzz(func(t *testing.T, name string, content []byte) {
		name, text := strings.ToValidUTF8(name, ""), strings.ToValidUTF8(string(content), "")
		material := slots.Material{Paths: []string{"apps/a/"}, Texts: []slots.Text{{Name: name, Text: text}}}
		for _, name := range []string{name, "a.html", "a.js", "a.css", "a.svg", "a.json"} {
			material.Files = append(material.Files, encoded("apps/a/"+name, content))
		}
		got := check(&published, &material).Problems
		if again := check(&published, &material).Problems; !slices.Equal(got, again) {
			t.Errorf("got %v and then %v", got, again)
		}
		for _, problem := range got {
			if problem.Reason == "" || len(problem.Reason) > maxReasonBytes+len("…") || !utf8.ValidString(problem.File+problem.Reason) {
				t.Errorf("got %q", problem)
			}
		}
	})
}
