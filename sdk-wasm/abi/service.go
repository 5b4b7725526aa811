package abi

import (
	"strconv"
	"strings"
)

// Kinds of fact about a service. The arguments of each are a [ServiceQuery].
const (
	FactServiceServed = "service.served" // a bool
	FactServiceGet    = "service.get"    // a [Response]
)

// IsAboutService tells a question to a service from one to a chain.
func (q FactQuery) IsAboutService() bool {
	return q.Kind == FactServiceServed || q.Kind == FactServiceGet
}

// ServiceQuery names one of the charter's services, by its name or its URL.
type ServiceQuery struct {
	Service string `json:"service"`
	Path    string `json:"path,omitempty"`  // with its query
	Posts   bool   `json:"posts,omitempty"` // it is not allowed unless the charter allows posts too
}

// Response is what a service answered to a GET, with a status of 2xx.
type Response struct {
	Body string `json:"body"`
}

// IsSuccess reports whether an HTTP status is 2xx.
func IsSuccess(status uint64) bool { return status/100 == 2 }

// Answered returns the outcome of a post that has had this response.
func (o Outcome) Answered(status uint64, body string) Outcome {
	if o.Status, o.Body, o.Done = status, body, IsSuccess(status); !o.Done {
		o.Reason = "the service answered with the status " + strconv.FormatUint(status, 10)
	}
	return o
}

const maxServicePath = 4 << 10

// IsServicePath reports whether a path with its query stays below any URL that it is appended to,
// however a server decodes it. It is empty, or starts with "/" or "?".
func IsServicePath(pathAndQuery string) bool {
	if len(pathAndQuery) > maxServicePath || !isPlain(pathAndQuery, ` #\`) {
		return false
	}
	escaped, _, _ := strings.Cut(pathAndQuery, "?")
	path := unescapeOnce(escaped)
	// A "%" that is left over is a bad escape, or one for a server that decodes twice.
	if escaped != "" && escaped[0] != '/' || !isPlain(path, `%@?#\`) || strings.Contains(path, "//") {
		return false
	}
	for segment := range strings.SplitSeq(path, "/") {
		// Some servers drop a segment's parameters, and some its final spaces.
		if name, _, _ := strings.Cut(segment, ";"); segment != "" && strings.Trim(name, ". ") == "" {
			return false
		}
	}
	return true
}

func isPlain(text, forbidden string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(forbidden, r) })
}

// unescapeOnce spares every guest the weight of net/url.
func unescapeOnce(escaped string) string {
	var path []byte
	for i := 0; i < len(escaped); i++ {
		c := escaped[i]
		if c == '%' && i+2 < len(escaped) {
			if code, err := strconv.ParseUint(escaped[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		path = append(path, c)
	}
	return string(path)
}
