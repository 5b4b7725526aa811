package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/skephost/skep/examples/agentkit"
)

func signedMessage(key agentkit.Key, messageType, task string, body object) (message object, err error) {
	message = object{"v": "0", "from": strings.ToLower(key.Address.Hex()), "nonce": uuid.NewString(), "type": messageType, "body": body}
	if task != "" {
		message["task"] = task
	}
	// What the message leaves out is signed as null.
	signed := object{"task": nil, "parent": nil}
	maps.Copy(signed, message)
	message["sig"], err = key.Sign(canonical(signed))
	return message, err
}

// canonical writes the JSON that the host checks a signature against: compact,
// with sorted keys. encoding/json will not do, as it always escapes U+2028 and U+2029.
func canonical(value any) string {
	var parts []string
	switch value := value.(type) {
	case nil:
		return "null"
	case string:
		return quote(value)
	case int64:
		return strconv.FormatInt(value, 10)
	case []string:
		for _, item := range value {
			parts = append(parts, quote(item))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case object:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, quote(name)+":"+canonical(value[name]))
		}
		return "{" + strings.Join(parts, ",") + "}"
	}
	panic(fmt.Sprintf("a message cannot hold a %T", value))
}

var shortEscapes = map[rune]string{'"': `\"`, '\\': `\\`, '\b': `\b`, '\t': `\t`, '\n': `\n`, '\f': `\f`, '\r': `\r`}

// quote escapes only what JSON must. A byte that is not UTF-8 becomes U+FFFD, as it does when sent.
func quote(text string) string {
	var quoted strings.Builder
	for _, r := range text {
		if escape, ok := shortEscapes[r]; ok {
			quoted.WriteString(escape)
		} else if r < ' ' {
			fmt.Fprintf(&quoted, `\u%04x`, r)
		} else {
			quoted.WriteRune(r)
		}
	}
	return `"` + quoted.String() + `"`
}
