package policy

import (
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/skephost/skep/host/internal/ledger"
)

const longestServiceTimeout = 2 * time.Minute

// Service is an HTTP service that the network may use.
type Service struct {
	ServiceTerms
	Posts []ledger.Cap // with none, it is read-only
}

// ServiceTerms is what holds for each request.
type ServiceTerms struct {
	Name           string
	URL            string // if the charter insists on one
	MaxBytes       int64
	Timeout, Cache time.Duration
}

// Service returns the one that has this name or URL, or nil.
func (c *Charter) Service(nameOrURL string) *Service {
	if named := c.Services[nameOrURL]; named != nil {
		return named
	}
	for _, service := range c.Services {
		if service.URL != "" && SameURL(service.URL, nameOrURL) {
			return service
		}
	}
	return nil
}

// SameURL ignores a final slash.
func SameURL(a, b string) bool { return strings.TrimSuffix(a, "/") == strings.TrimSuffix(b, "/") }

// ParseServiceURL takes only what a path can be appended to. Its errors do not quote the text, which may hold a key.
func ParseServiceURL(text string) (*url.URL, error) {
	base, err := url.Parse(text)
	switch {
	case err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "":
		return nil, errors.New("url: must be an http or https URL")
	case base.User != nil || strings.ContainsAny(text, "?#"):
		return nil, errors.New("url: may have no user, query or fragment; a credential goes in the config's headers")
	}
	return base, nil
}

type serviceDocument struct {
	URL, Timeout, Cache string
	MaxBytes            int64
	Posts               capsDocument
}

func (c *Charter) parseServices(docs map[string]serviceDocument) error {
	c.Services = map[string]*Service{}
	for _, name := range slices.Sorted(maps.Keys(docs)) {
		service, err := docs[name].parse(name)
		if err != nil {
			return fmt.Errorf("services.%s.%w", name, err)
		} else if twin := c.Service(service.URL); twin != nil {
			return fmt.Errorf("services.%s.url: is that of %s too", name, twin.Name)
		}
		c.Services[name] = service
	}
	return nil
}

func (doc serviceDocument) parse(name string) (s *Service, err error) {
	s = &Service{ServiceTerms: ServiceTerms{Name: name, URL: doc.URL, MaxBytes: doc.MaxBytes}}
	if _, err := ParseServiceURL(doc.URL); doc.URL != "" && err != nil {
		return nil, err
	}
	if s.Timeout, err = time.ParseDuration(doc.Timeout); err != nil || s.Timeout <= 0 || s.Timeout > longestServiceTimeout {
		return nil, fmt.Errorf("timeout: must be more than nothing, and at most %s", longestServiceTimeout)
	}
	if s.Cache, err = time.ParseDuration(doc.Cache); err != nil {
		return nil, fmt.Errorf("cache: %s is no usable length of time", doc.Cache)
	}
	if s.Posts, err = doc.Posts.parseBinding(0, false); err != nil {
		return nil, fmt.Errorf("posts: %w", err)
	}
	return s, nil
}

func (l *looseness) services(old, next map[string]*Service) {
	for _, name := range slices.Sorted(maps.Keys(next)) {
		path, was, is := "services."+name, old[name], next[name]
		if was == nil {
			l.add("%s: may now be read, %s", path, is.whereabouts())
			was = &Service{ServiceTerms: is.ServiceTerms}
		}
		l.when(!SameURL(is.URL, was.URL), "%s.url: requests, with the config's credentials, now arrive %s", path, is.whereabouts())
		l.when(is.MaxBytes > was.MaxBytes, "%s.maxBytes: rises from %d to %d", path, was.MaxBytes, is.MaxBytes)
		l.when(is.Timeout > was.Timeout, "%s.timeout: rises from %s to %s", path, was.Timeout, is.Timeout)
		l.when(is.Cache > was.Cache, "%s.cache: rises from %s to %s", path, was.Cache, is.Cache)
		if len(is.Posts) > 0 {
			l.when(len(was.Posts) == 0, "%s.posts: may now be posted to", path)
			l.caps(path+".posts", was.Posts, is.Posts, 0)
		}
	}
}

func (s *Service) whereabouts() string {
	if s.URL == "" {
		return "wherever the config says"
	}
	return "at " + s.URL
}
