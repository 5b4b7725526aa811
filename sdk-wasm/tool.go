package sdk

import "github.com/skephost/skep/sdk-wasm/internal/host"

// CheckInput says how some JSON, of at most 64 KiB, breaks a tool's input schema. It returns "" if it fits.
func CheckInput(tool string, input []byte) string {
	return string(host.Call(host.ToolCheck, []byte(tool), input))
}
