package devchain

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"
)

// repliesKept is how many replies to one question a stale one is picked from.
const repliesKept = 8

// Interceptor answers in the node's stead when it returns handled. It may be called concurrently.
type Interceptor = func(method string, params []json.RawMessage) (result any, err *RPCError, handled bool)

// Proxy stands before a node and passes single JSON-RPC requests on, as badly as it is told to.
// It is safe for concurrent use.
type Proxy struct {
	URL string

	t        testing.TB
	upstream string
	client   *http.Client
	running  context.Context

	mu        sync.Mutex
	faults    Faults
	random    *rand.Rand
	counts    Counts
	intercept Interceptor
	requests  map[string]int     // by method
	earlier   map[string][]reply // by question, oldest first
}

// NewProxy starts a proxy with no faults, and stops it when the test ends.
func NewProxy(t testing.TB, upstream string) *Proxy {
	running, stop := context.WithCancel(context.Background())
	p := &Proxy{
		t:        t,
		upstream: upstream,
		client:   &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}},
		running:  running,
		requests: map[string]int{},
		earlier:  map[string][]reply{},
	}
	p.SetFaults(Faults{})
	server := httptest.NewServer(http.HandlerFunc(p.serve))
	p.URL = server.URL
	t.Cleanup(func() {
		stop()
		server.Close()
		p.client.CloseIdleConnections()
	})
	return p
}

// SetFaults applies to later requests, and starts the generator again from the seed.
func (p *Proxy) SetFaults(faults Faults) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.faults, p.random = faults, rand.New(rand.NewPCG(faults.Seed, 0))
}

// Intercept puts answer before the node, behind the faults. Nil removes it.
func (p *Proxy) Intercept(answer Interceptor) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.intercept = answer
}

// Counts covers the proxy's whole life.
func (p *Proxy) Counts() Counts {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.counts
}

// Requests counts the requests for a method that reached the proxy, whatever became of them.
func (p *Proxy) Requests(method string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.requests[method]
}

func (p *Proxy) serve(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	req := request{body: body}
	if err != nil || json.Unmarshal(body, &req) != nil {
		http.Error(w, "not a single JSON-RPC request", http.StatusBadRequest)
		return
	}
	fate := p.admit(req)
	if fate.drop {
		fail(w, fate.cut)
		return
	}

	p.hold(fate.holdRequest)
	answer, err := p.answer(req, fate)
	p.hold(fate.holdReply)
	switch {
	case fate.lose:
		fail(w, fate.cut)
	case err != nil:
		http.Error(w, err.Error(), http.StatusBadGateway)
	default:
		answer.Version, answer.ID = "2.0", req.ID
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer) // the client may have left
	}
}

func (p *Proxy) admit(req request) fate {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.requests[req.Method]++
	fate := p.faults.draw(p.random)
	p.counts.add(fate)
	return fate
}

func (p *Proxy) hold(d time.Duration) {
	select {
	case <-time.After(d):
	case <-p.running.Done():
	}
}

func fail(w http.ResponseWriter, cut bool) {
	if cut {
		panic(http.ErrAbortHandler)
	}
	http.Error(w, "bad gateway", http.StatusBadGateway)
}

func (p *Proxy) answer(req request, fate fate) (reply, error) {
	if fate.duplicate {
		if stale, found := p.recall(req, fate.stalePick); found && fate.preferStale {
			return stale, nil
		}
		if _, err := p.ask(req); err != nil {
			return reply{}, err
		}
	}
	answer, err := p.ask(req)
	if err == nil {
		p.remember(req, answer)
	}
	return answer, err
}

func (p *Proxy) recall(req request, pick int) (stale reply, found bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	replies := p.earlier[req.question()]
	if len(replies) == 0 {
		return reply{}, false
	}
	return replies[pick%len(replies)], true
}

func (p *Proxy) remember(req request, answer reply) {
	p.mu.Lock()
	defer p.mu.Unlock()
	question := req.question()
	replies := append(p.earlier[question], answer)
	p.earlier[question] = replies[max(0, len(replies)-repliesKept):]
}

func (p *Proxy) ask(req request) (reply, error) {
	p.mu.Lock()
	intercept := p.intercept
	p.mu.Unlock()
	if intercept == nil {
		return p.forward(req)
	}

	result, refusal, handled := intercept(req.Method, req.Params)
	if !handled {
		return p.forward(req)
	}
	if refusal != nil {
		return reply{Error: refusal}, nil
	}
	encoded, err := json.Marshal(result)
	if err != nil {
		p.t.Errorf("devchain: the intercepted result of %s: %v", req.Method, err)
	}
	return reply{Result: encoded}, err
}

func (p *Proxy) forward(req request) (reply, error) {
	post, err := http.NewRequestWithContext(p.running, http.MethodPost, p.upstream, bytes.NewReader(req.body))
	if err != nil {
		return reply{}, err
	}
	post.Header.Set("Content-Type", "application/json")
	response, err := p.client.Do(post)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()

	var answer reply
	body, err := io.ReadAll(response.Body)
	if err != nil || json.Unmarshal(body, &answer) != nil {
		return reply{}, fmt.Errorf("the node answered %s without a JSON-RPC reply", response.Status)
	}
	return answer, nil
}
