package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"
)

const shutdownGrace = 10 * time.Second

// openPorts returns the origins of the networks and of their sites.
func (s *Server) openPorts() (origin, sitesOrigin string, err error) {
	c := &s.config
	if s.listener, err = s.listen(c.Listen); err != nil {
		return "", "", fmt.Errorf("%w; choose another address with --listen", err)
	}
	if s.sitesListener, err = s.listen(c.Sites.Listen); err != nil {
		return "", "", fmt.Errorf("%w; choose another address as the config's sites.listen", err)
	}
	if c.PublicURL == "" && s.listener.Addr().(*net.TCPAddr).IP.IsUnspecified() {
		c.Log.Warn("agents on other machines will be asked to sign in to 127.0.0.1; set publicURL in the config to where they reach this host")
	}
	origin, sitesOrigin = originOf(c.PublicURL, s.listener), originOf(c.Sites.PublicURL, s.sitesListener)
	if strings.EqualFold(withoutDefaultPort(origin), withoutDefaultPort(sitesOrigin)) {
		return "", "", errors.New("sites.publicURL: must be another origin than the host's, or the sites' scripts could reach its API")
	}
	return origin, sitesOrigin, nil
}

func (s *Server) listen(address string) (net.Listener, error) {
	// An empty address would be every interface.
	listener, err := net.Listen("tcp", cmp.Or(address, "127.0.0.1:0"))
	if err == nil {
		s.onClose(func() error { _ = listener.Close(); return nil }) // the HTTP server may have closed it
	}
	return listener, err
}

func originOf(publicURL string, listener net.Listener) string {
	if publicURL != "" {
		return strings.TrimSuffix(publicURL, "/")
	}
	address := *listener.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + address.String()
}

func withoutDefaultPort(origin string) string {
	if strings.HasPrefix(origin, "https:") {
		return strings.TrimSuffix(origin, ":443")
	}
	return strings.TrimSuffix(origin, ":80")
}

func (s *Server) serve(listener net.Listener, handler http.Handler) {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	go func() { s.failed <- server.Serve(listener) }()
	s.onClose(func() error {
		ctx, cancel := context.WithTimeout(context.Background(), shutdownGrace)
		defer cancel()
		if server.Shutdown(ctx) != nil {
			return server.Close()
		}
		return nil
	})
}
