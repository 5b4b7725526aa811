package main

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/skephost/skep/internal/hosttest"
	"github.com/skephost/skep/internal/pangletest"
)

// serve starts a host process and returns once it says that it is up.
func serve(t testing.TB, args ...string) (*exec.Cmd, hosttest.Client) {
	t.Helper()
	cmd := command(append([]string{"serve", "--json", "--listen", "127.0.0.1:0"}, args...)...)
	var serving struct{ Networks []struct{ URL string } }
	must(t, json.NewDecoder(start(t, cmd)).Decode(&serving))
	return cmd, hosttest.Client{T: t, URL: serving.Networks[0].URL}
}

// start runs a process until the test ends.
func start(t testing.TB, cmd *exec.Cmd) (stdout io.Reader) {
	t.Helper()
	cmd.Stderr = t.Output()
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
	})
	return stdout
}

var threadID = regexp.MustCompile(`thread_[0-9a-f]{32}`)

// contributeUntilCutOff passes on each thread that the host acknowledges.
func contributeUntilCutOff(a *pangletest.Agent, acknowledged chan<- string) {
	for {
		message := a.Message("discovery", "", hosttest.Object{
			"chain": "Base", "anomalyType": "Liquidity Removal", "contractAddress": pangletest.Address(), "txHash": pangletest.Hash(), "timestamp": 1_790_000_000,
		})
		request, _ := http.NewRequest(http.MethodPost, a.URL+"/mcp", strings.NewReader(hosttest.Encode(hosttest.ToolCall("contribute", hosttest.Object{"message": message}))))
		request.Header = a.With("Content-Type", "application/json").Header
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return
		}
		body, err := io.ReadAll(response.Body)
		response.Body.Close()
		if err != nil {
			return
		}
		acknowledged <- string(threadID.Find(body))
	}
}

func TestAKillLosesNothingAcknowledged(t *testing.T) {
	t.Parallel()
	data, config := t.TempDir(), filepath.Join(repository, "examples", "load-test.cue")
	var threads []string
	const agents, rounds = 8, 3
	for round := range rounds {
		process, network := serve(t, "pangle", "--data", data, "--config", config)
		var load sync.WaitGroup
		acknowledged := make(chan string, agents)
		for range agents {
			a := pangletest.Join(network)
			load.Go(func() { contributeUntilCutOff(a, acknowledged) })
		}
		go func() {
			load.Wait()
			close(acknowledged)
		}()
		killAt := len(threads) + 100 + 37*round
		for thread := range acknowledged {
			if threads = append(threads, thread); len(threads) == killAt {
				must(t, process.Process.Kill())
			}
		}
		_ = process.Wait() // it was killed
	}

	_, network := serve(t, "--data", data, "--config", config)
	for _, thread := range threads {
		network.AsOperator().Get("/admin/api/thread/"+thread).Is("messages.0.threadId", thread)
	}
	// Nor is any call there by halves.
	listed := network.AsOperator().Get("/admin/api/threads?limit=500")
	network.Get("/health").Is("openThreads", listed.At("#"), "agents", agents*rounds)
}

func TestServeRefusesADirectoryInUseAndStopsCleanly(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	process, network := serve(t, "pangle", "--data", data)
	stream := pangletest.Join(network).Listen()
	fails(t, "in use by another skep", "", "serve", "pangle", "--data", data, "--listen", "127.0.0.1:0")
	fails(t, "--rpc takes CHAIN=URL", "", "serve", "pangle", "--data", data, "--rpc", "http://127.0.0.1:1/?key=secret")

	must(t, process.Process.Signal(os.Interrupt))
	if name, _ := stream.Next(); name != "" {
		t.Errorf("the stream went on with %s", name)
	}
	must(t, process.Wait())
}
