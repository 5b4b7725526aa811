package server

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"

	"github.com/mark3labs/mcp-go/mcp"
	mcpserver "github.com/mark3labs/mcp-go/server"
)

const echoVariable = "SKEP_BENCH_ECHO"

// BecomeEchoIfAsked must come first in main, because [Measure] runs this same
// program as its echo server. In that process it does not return.
func BecomeEchoIfAsked() {
	if os.Getenv(echoVariable) != "" {
		log.Fatal(serveEcho())
	}
}

// serveEcho is the least that an mcp-go server can do, with every option at its default.
func serveEcho() error {
	tools := mcpserver.NewMCPServer("echo", "1")
	tools.AddTool(mcp.NewTool("echo", mcp.WithString("text", mcp.Required())),
		func(_ context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return mcp.NewToolResultText(request.GetString("text", "")), nil
		})
	sse := mcpserver.NewSSEServer(tools)
	routes := http.NewServeMux()
	routes.Handle("POST /mcp", mcpserver.NewStreamableHTTPServer(tools))
	routes.Handle("GET /mcp", sse.SSEHandler())
	routes.Handle("POST /message", sse.MessageHandler())

	listener, err := net.Listen("tcp", anyLoopbackPort)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(os.Stdout).Encode(announcement{listener.Addr().String()}); err != nil {
		return err
	}
	return http.Serve(listener, routes)
}

func startEcho(ctx context.Context) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.CommandContext(ctx, self)
	cmd.Env = append(cmd.Environ(), echoVariable+"=1")
	return startProcess(cmd)
}

func echo(a *agent) call {
	const text = "hello, network"
	params := toolCall("echo", object{"text": text})
	return func() error {
		reply, err := a.callTool(params)
		if err == nil && reply != text {
			return fmt.Errorf("the echo is %q", reply)
		}
		return err
	}
}
