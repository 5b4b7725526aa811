package gateway

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"sync"

	"github.com/mark3labs/mcp-go/server"

	"github.com/skephost/skep/host/internal/jsontree"
)

// sseTransport is MCP's HTTP+SSE transport of 2024. mcp-go serves the stream.
// Posted messages are taken here, because its own handler answers each from a
// goroutine that nothing bounds; this way a request lasts as long as its work.
type sseTransport struct {
	*server.SSEServer
	surface  *mcpSurface
	sessions sync.Map // session id → sseSession
}

type sseSession struct {
	server.ClientSession
	*stream
}

var (
	errNoSessionID    = invalidInput("sessionId: is required")
	errUnknownSession = refuse(http.StatusNotFound, "unknown_session", "sessionId: no stream with this id is open")
	errForeignSession = refuse(http.StatusForbidden, "foreign_session", "sessionId: the stream was opened with another token")
)

func newSSETransport(m *mcpSurface, hooks *server.Hooks) *sseTransport {
	t := &sseTransport{surface: m, SSEServer: server.NewSSEServer(m.server,
		server.WithStaticBasePath(m.base), server.WithMessageEndpoint("/mcp/messages"))}
	hooks.AddOnRegisterSession(func(ctx context.Context, session server.ClientSession) {
		if open, ok := ctx.Value(streamKey{}).(*stream); ok {
			t.sessions.Store(session.SessionID(), sseSession{session, open})
		}
	})
	hooks.AddOnUnregisterSession(func(_ context.Context, session server.ClientSession) { t.sessions.Delete(session.SessionID()) })
	return t
}

func (t *sseTransport) post(w http.ResponseWriter, r *http.Request, who caller) error {
	session, err := t.sessionOf(r, who)
	if err != nil {
		return err
	}
	message, err := readMessage(r)
	if err != nil {
		return err
	}
	if call := takeToolCall(r, who, message); call.plain {
		session.writer.send(t.surface.respond(r.Context(), call))
	} else {
		ctx := t.surface.server.WithContext(call.into(r.Context()), session.ClientSession)
		if response := t.surface.server.HandleMessage(ctx, jsontree.Canonical(message)); response != nil {
			text, err := json.Marshal(response)
			if err != nil {
				return err
			}
			session.writer.send(text)
		}
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.WriteHeader(http.StatusAccepted)
	_, _ = io.WriteString(w, "Accepted")
	return nil
}

func (t *sseTransport) sessionOf(r *http.Request, who caller) (sseSession, error) {
	id := r.URL.Query().Get("sessionId")
	if id == "" {
		return sseSession{}, errNoSessionID
	}
	found, ok := t.sessions.Load(id)
	if !ok {
		return sseSession{}, errUnknownSession
	}
	session := found.(sseSession)
	if session.who.Wallet != who.Wallet || session.who.Nonce != who.Nonce {
		return sseSession{}, errForeignSession
	}
	return session, nil
}
