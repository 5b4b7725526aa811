package chain

import (
	"net/http"
	"time"
)

// maxReplySize bounds a reply after decompression. The rpc client would read any amount.
const maxReplySize = 16 << 20

func newHTTPClient() *http.Client {
	return &http.Client{
		Transport: boundedTransport{&http.Transport{
			Proxy:                  http.ProxyFromEnvironment,
			ForceAttemptHTTP2:      true,
			TLSHandshakeTimeout:    10 * time.Second,
			IdleConnTimeout:        90 * time.Second,
			MaxIdleConnsPerHost:    maxInFlight,
			MaxResponseHeaderBytes: 64 << 10,
			// Without pings, every read would keep using an HTTP/2 connection that died in silence.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second},
		}},
		// A redirect would let a provider send the host anywhere, with the API key as its Referer.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

type boundedTransport struct{ *http.Transport }

func (t boundedTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := t.Transport.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	resp.Body = http.MaxBytesReader(nil, resp.Body, maxReplySize)
	return resp, nil
}
