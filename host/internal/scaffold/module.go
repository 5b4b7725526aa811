package scaffold

import (
	"fmt"
	"path"
	"strings"

	"github.com/skephost/skep"
)

func goMod(module string) string { return "module " + module + "\n\ngo 1.26.0\n" }

// makeModule adds a go.mod, and a copy of the SDK, which is published nowhere. The copy is a module
// too, which keeps its import path as it is and its packages out of the project's ./...
func (f files) makeModule() {
	f["go.mod"] = goMod(projectModule) + fmt.Sprintf("\nrequire %s v0.0.0\n\nreplace %[1]s => ./%s\n", sdkModule, sdkCopy)
	f.pinLibraries()
	for name, content := range read(sdkSource) {
		if !isTest(name) {
			f[path.Join(sdkCopy, name)] = content
		}
	}
	f[path.Join(sdkCopy, "go.mod")] = goMod(sdkModule)
}

// pinLibraries requires the modules that the files import, with the repository's versions and hashes.
func (f files) pinLibraries() {
	var required string
	for line := range strings.Lines(skep.GoMod) {
		fields := strings.Fields(line)
		if len(fields) != 2 || !strings.HasPrefix(line, "\t") || !f.importFrom(fields[0]) {
			continue
		}
		required += line
		for sum := range strings.Lines(skep.GoSum) {
			if pinned := fields[0] + " " + fields[1]; strings.HasPrefix(sum, pinned+" ") || strings.HasPrefix(sum, pinned+"/go.mod ") {
				f["go.sum"] += sum
			}
		}
	}
	if required != "" {
		f["go.mod"] += "\nrequire (\n" + required + ")\n"
	}
}

// broughtBy has, for a module that no bundle imports itself, the library that does.
var broughtBy = map[string]string{"golang.org/x/sys": "golang.org/x/crypto"}

func (f files) importFrom(module string) bool {
	if library := broughtBy[module]; library != "" && f.importFrom(library) {
		return true
	}
	for name, content := range f {
		if path.Ext(name) == ".go" && (strings.Contains(content, `"`+module+`"`) || strings.Contains(content, `"`+module+`/`)) {
			return true
		}
	}
	return false
}
