package gradience

import (
	"encoding/json"
	"errors"
	"log"
	"net/http"
)

const (
	metadataPath = "/metadata.json"
	maxBodyBytes = 16 << 10
)

type object = map[string]any

// Handler serves GET /metadata.json and POST /task.
func (a *Agent) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+metadataPath, a.serveMetadata)
	mux.HandleFunc("POST /task", a.serveTask)
	return http.MaxBytesHandler(mux, maxBodyBytes)
}

func (a *Agent) serveMetadata(w http.ResponseWriter, _ *http.Request) {
	s := a.service
	reply(w, http.StatusOK, object{
		"name": s.Name, "version": s.Version, "description": s.Description, "capabilities": s.Capabilities,
		"endpoint": a.config.Endpoint, "address": a.Address.Hex(), "network": a.config.ChainName, "chainId": a.chainID,
		"pricing": object{"perCall": s.Fee, "currency": "USDC"},
	})
}

func (a *Agent) serveTask(w http.ResponseWriter, r *http.Request) {
	var given assignment
	if err := json.NewDecoder(r.Body).Decode(&given); err != nil {
		reply(w, http.StatusBadRequest, object{"error": err.Error()})
		return
	}
	switch answer, err := a.answer(r.Context(), given); {
	case err == nil:
		reply(w, http.StatusOK, answer)
	case errors.Is(err, errUnpaid):
		reply(w, http.StatusPaymentRequired, object{"error": err.Error()})
	case errors.Is(err, errWorkFailed):
		reply(w, http.StatusUnprocessableEntity, object{"error": err.Error()})
	default: // it may name the node's URL, and so a key
		log.Printf("job %q: %v", given.JobID, err)
		reply(w, http.StatusServiceUnavailable, object{"error": "the agent cannot answer now"})
	}
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // a client that has left cannot be told
}
