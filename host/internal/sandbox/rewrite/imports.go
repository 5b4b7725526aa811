package rewrite

import "slices"

// Imports lists a module's imports as "module.name", sorted and without
// repeats. It reads nothing else of the module. Like [Rewrite], it fails on an
// import that is not a function.
func Imports(wasm []byte) ([]string, error) {
	var names []string
	err := sections(wasm, func(id byte, r *reader) {
		if id == sectionImport {
			for _, i := range vector(r, "imports", maxImports, readImport) {
				names = append(names, i.module+"."+i.name)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}
