package sandbox

import "strings"

const maxLog = 16 << 10

// output is what a guest wrote during one run.
type output struct {
	log []byte
	// crash is a Go guest's last words. They are kept apart, since by then the
	// log may be full.
	crash []byte
}

func (o *output) write(b []byte, isStderr bool) {
	o.log = appendCapped(o.log, b)
	if !isStderr {
		return
	}
	// The Go runtime writes each of these headings by itself.
	if string(b) == "panic: " || string(b) == "fatal error: " {
		o.crash = []byte{}
	} else if o.crash != nil {
		o.crash = appendCapped(o.crash, b)
	}
}

// goCrash gives the message and the traceback of a Go guest's crash, if any.
func (o *output) goCrash() (message, traceback string) {
	message, _, _ = strings.Cut(string(o.crash), "\n")
	_, traceback, _ = strings.Cut(string(o.crash), "\n\n")
	return message, strings.ToValidUTF8(strings.TrimSpace(traceback), "\uFFFD")
}

func appendCapped(to, b []byte) []byte {
	return append(to, b[:min(len(b), maxLog-len(to))]...)
}
