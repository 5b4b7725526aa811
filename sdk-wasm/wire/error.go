package wire

import "strconv"

// Error says what is wrong with an input, and where.
type Error struct {
	Path   string // such as body.refs[2]; empty at the top level
	Offset int    // in bytes
	Reason string
	cause  error
}

func (e *Error) Error() string {
	text := e.Reason + " at byte " + strconv.Itoa(e.Offset)
	if e.Path == "" {
		return text
	}
	return e.Path + ": " + text
}

// Unwrap returns the error of the UnmarshalText method that refused the input, if one did.
func (e *Error) Unwrap() error { return e.cause }

// inKey records that the error lies under key. A long or odd key is shortened
// and quoted, because the input chose it and the message will reach logs.
func (e *Error) inKey(key string) *Error {
	const longest = 48
	if len(key) > longest {
		key = key[:longest] + "..."
	}
	if key == "" || plainEnd(key, 0) < len(key) {
		key = string(appendString(nil, key))
	}
	return e.under(key)
}

func (e *Error) inIndex(i int) *Error { return e.under("[" + strconv.Itoa(i) + "]") }

func (e *Error) under(step string) *Error {
	if e.Path != "" && e.Path[0] != '[' {
		step += "."
	}
	e.Path = step + e.Path
	return e
}
