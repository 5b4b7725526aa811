package agentkit

import (
	"net/http"
	"strconv"
	"time"
)

// HTTPClient waits out rate limits, for as long as its timeout allows.
var HTTPClient = &http.Client{Transport: patientTransport{}, Timeout: time.Minute}

type patientTransport struct{}

func (patientTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	for {
		response, err := http.DefaultTransport.RoundTrip(request)
		if err != nil || response.StatusCode != http.StatusTooManyRequests || request.GetBody == nil {
			return response, err
		}
		response.Body.Close()
		seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
		if err := Sleep(request.Context(), time.Duration(max(seconds, 1))*time.Second); err != nil {
			return nil, err
		}
		request = request.Clone(request.Context())
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
}
