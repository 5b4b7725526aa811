package sdk

import (
	"strconv"
	"time"

	"github.com/skephost/skep/sdk-wasm/internal/host"
)

// KeepSecret has exports stop short of this call until a time, as while a puzzle that it drew is running.
// Calling it again with the same key moves that time, and a time that has come ends the secret.
func KeepSecret(key string, until time.Time) {
	host.Call(host.SecretSet, []byte(key), strconv.AppendInt(nil, until.UnixMilli(), 10))
}
