package policy

import (
	"strings"
	"testing"
)

func TestAServiceThatCouldNotBeKeptToIsRefused(t *testing.T) {
	for service, phrase := range map[string]string{
		`{"url": "https://me@a.example"}`: "services.b.url: may have no user",
		`{"url": "https://a.example/?"}`:  "services.b.url: may have no user, query",
		`{"url": "file:///a"}`:            "must be an http or https URL",
		`{"url": "https://a.example/"}`:   "is that of a too",
		`{"timeout": "121s"}`:             "services.b.timeout",
		`{"maxBytes": 3145729}`:           "maxBytes",
		`{"posts": [{"window": "1h"}]}`:   "total",
	} {
		_, err := ParseCharter([]byte(`{"services": {"a": {"url": "https://a.example"}, "b": ` + service + `}}`))
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%s gives %v, want %q", service, err, phrase)
		}
	}
}
