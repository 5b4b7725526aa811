// Package host calls the host functions. Each has a Go function of its own, so
// that the linker drops the imports a module does not use and the host admits
// the module for what it really imports.
package host
